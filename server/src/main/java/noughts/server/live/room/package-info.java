/**
 * Runs live rooms: it makes their tables, records the results, and sends the room to its sessions at a limited rate.
 * The rules themselves are in {@code noughts.server.room}. Start at {@code RoomHandler}, and then read
 * {@code OpenTables}. Routes and sockets use {@code Rooms}.
 */
@NullMarked
package noughts.server.live.room;

import org.jspecify.annotations.NullMarked;
