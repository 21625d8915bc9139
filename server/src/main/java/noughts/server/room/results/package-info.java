/** Standings and lists of matches, worked out from a room. */
@NullMarked
package noughts.server.room.results;

import org.jspecify.annotations.NullMarked;
