/**
 * The JSON that lobbies, rooms and their histories are stored as. Start at {@code LobbyCodec} or {@code RoomCodec}, and
 * read {@code RowJson} before changing a field.
 */
@NullMarked
package noughts.server.store.format;

import org.jspecify.annotations.NullMarked;
