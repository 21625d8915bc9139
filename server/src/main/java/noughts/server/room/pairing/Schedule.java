package noughts.server.room.pairing;

import java.util.OptionalLong;
import noughts.server.room.state.FinishedMatch;

/** What a format remembers of an event, and whom it pairs next. None grows with the matches played. */
public sealed interface Schedule permits Arena, League, Knockout, WinnerStays {
    /** With one more result. */
    Schedule after(FinishedMatch match);

    /** With whoever has joined or gone since the last step. */
    Schedule updated(TableAllocator allocator);

    /** Seats everyone who can play now. */
    Schedule pair(TableAllocator allocator);

    /** Opens the walkovers that are owed against players who have gone. An event that is stopped still gives them. */
    default void giveLeaversWalkovers(TableAllocator allocator) {}

    /** Whether it has no match left to play. */
    default boolean isOver() {
        return false;
    }

    /** When it could pair somebody whom it holds back now. */
    default OptionalLong due() {
        return OptionalLong.empty();
    }
}
