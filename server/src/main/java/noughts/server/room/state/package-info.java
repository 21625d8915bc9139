/**
 * The immutable parts of a room. Start at {@code Roster} and {@code Player} for who is in it, {@code Settings} for the
 * organiser's choices, and {@code Pairing} and {@code MatchResult} for its matches.
 */
@NullMarked
package noughts.server.room.state;

import org.jspecify.annotations.NullMarked;
