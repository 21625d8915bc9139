package noughts.server.room.pairing;

import java.util.OptionalLong;
import noughts.server.room.state.FinishedMatch;

/**
 * The state that a room's format keeps during an event, and its way of pairing players. It doesn't grow with the number
 * of matches played.
 */
public sealed interface Schedule permits Arena, League, Knockout, WinnerStays {
    Schedule withResult(FinishedMatch match);

    /** Takes account of the players who have joined or gone since the last call. */
    Schedule withCurrentPlayers(TableAllocator allocator);

    /** Opens a table for every pair who can play now. */
    Schedule pair(TableAllocator allocator);

    /**
     * Opens a walkover for each remaining match of a player who has gone. It is called instead of {@link #pair} once the
     * event is over or ending.
     */
    default void giveLeaversWalkovers(TableAllocator allocator) {}

    /** Whether it has no match left to play. */
    default boolean isOver() {
        return false;
    }

    /** The time at which to call {@link #pair} again, if it is delaying a pairing. */
    default OptionalLong due() {
        return OptionalLong.empty();
    }
}
