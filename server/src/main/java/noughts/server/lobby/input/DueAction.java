package noughts.server.lobby.input;

import java.util.Set;
import noughts.engine.Mark;
import noughts.engine.Round;

/** What a lobby does next without being asked. It quotes its turn, so it takes effect once however often it fires. */
public sealed interface DueAction {
    long turn();

    /** It isn't fired itself: {@code Lobby#think} turns it into a move. */
    record BotToThink(long turn, Round position) implements DueAction {
        /** In a solved game a move is only a look-up. */
        public boolean needsSearch() {
            return !position.game().isSolved();
        }
    }

    record BotMove(long turn, Round position, int cell) implements DueAction {}

    /** Puts the clock right, at once. */
    sealed interface SetClock extends DueAction {}

    /** Gives the player to move a full turn: when both players are first there, and after a long gap or downtime. */
    record GiveFullTurn(long turn) implements SetClock {}

    /** Lets the turn go on after a brief gap. */
    record Resume(long turn, long msLeft) implements SetClock {}

    /** Stops the clock after downtime, since the mover isn't back yet. */
    record WaitForMover(long turn) implements SetClock {}

    /** Gives a mover who still isn't back their full turn all the same, so that leaving can't freeze the game. */
    record StopWaiting(long turn) implements DueAction {
        /** The page tries to reconnect at least every 8 s. */
        public static final long AFTER_MS = 10_000;
    }

    /**
     * Ends the round against the mover.
     *
     * @param moverIsOffline noted only in an arranged match
     */
    record Timeout(long turn, long deadline, boolean moverIsOffline) implements DueAction {}

    /** Starts the next round of an arranged match, so that nobody keeps a room or a stranger waiting. */
    record NextRound(long turn) implements DueAction {
        /** Long enough to see how the last one ended. */
        public static final long AFTER_MS = 4000;
    }

    /** Notes that players have come to an arranged match. */
    record Welcome(long turn, Set<Mark> arrivals) implements DueAction {}

    /** Closes the requests for seats whose owners are back. */
    record LapseRequests(long turn, Set<Mark> back) implements DueAction {}
}
