package noughts.server.lobby.input;

import java.util.Set;
import noughts.engine.Mark;
import noughts.engine.Round;

/** What a lobby does next without a command. It carries its turn's number, so applying it again has no effect. */
public sealed interface DueAction {
    long turn();

    /**
     * A bot is to move. This is never applied itself: {@code Lobby#chooseBotMove} gives the {@link BotMove} to apply.
     */
    record BotTurn(long turn, Round position) implements DueAction {
        /** In a solved game a move is only a look-up. */
        public boolean needsSearch() {
            return !position.game().isSolved();
        }
    }

    record BotMove(long turn, Round position, int cell) implements DueAction {}

    /** A correction of the clock, which is applied without delay. */
    sealed interface SetClock extends DueAction {}

    /** Gives the player to move a full turn: when both players are first there, and after a long gap or downtime. */
    record GiveFullTurn(long turn) implements SetClock {}

    /** Lets the turn go on after a brief gap. */
    record Resume(long turn, long msLeft) implements SetClock {}

    /** Stops the clock after downtime, since the mover isn't back yet. */
    record WaitForMover(long turn) implements SetClock {}

    /** Starts a full turn for a mover who is still offline, so that staying away can't stop the game for ever. */
    record StopWaiting(long turn) implements DueAction {
        /** The page tries to reconnect at least every 8 s. */
        public static final long AFTER_MS = 10_000;
    }

    /**
     * Ends the round against the mover.
     *
     * @param moverIsOffline always false unless the match is arranged
     */
    record Timeout(long turn, long deadline, boolean moverIsOffline) implements DueAction {}

    /** Starts the next round of an arranged match or a slow game, so that nobody is kept waiting for it. */
    record NextRound(long turn) implements DueAction {
        /** Long enough to see how the last one ended. */
        public static final long AFTER_MS = 4000;
    }

    /** Records that players have arrived at an arranged match. */
    record RecordArrivals(long turn, Set<Mark> arrivals) implements DueAction {}

    /** Closes the requests for seats whose owners are back. */
    record CloseSeatRequests(long turn, Set<Mark> arrivals) implements DueAction {}
}
