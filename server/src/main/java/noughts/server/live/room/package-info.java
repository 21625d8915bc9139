/** What is particular to a live room: keeping its tables in step with it, and telling its sockets within a budget. */
@NullMarked
package noughts.server.live.room;

import org.jspecify.annotations.NullMarked;
