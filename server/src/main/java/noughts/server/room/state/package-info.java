/** The values that a room is made of. */
@NullMarked
package noughts.server.room.state;

import org.jspecify.annotations.NullMarked;
