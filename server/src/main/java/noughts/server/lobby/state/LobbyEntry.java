package noughts.server.lobby.state;

import noughts.engine.Mark;
import noughts.engine.Round;
import noughts.server.common.Change.HistoryEntry;
import noughts.server.common.Key;
import noughts.server.lobby.state.Clock.ClockGap;

/** An entry in a lobby's history. Chat messages and rounds are each numbered from 1. */
public sealed interface LobbyEntry extends HistoryEntry {
    record ChatMessage(long seq, Mark mark, ChatContent content) implements LobbyEntry {
        /** A new session is sent this many of the latest messages, and this many of the latest typed ones. */
        public static final int KEPT = 50;

        public boolean isTyped() {
            return content instanceof ChatContent.Words;
        }
    }

    /**
     * A seat request that the other player turned down.
     *
     * @param seq the lobby's version once it was declined
     */
    record Declined(long seq, Key key, long at) implements LobbyEntry {}

    /**
     * The last time at which the lobby was known to be open somewhere while its clock ran.
     *
     * @param seq the version that had this deadline
     */
    record ClockReading(long seq, long deadline, long at) implements LobbyEntry {
        private static final long BRIEF_MS = 30_000;

        /** The gap in the clock, given that nobody has had the lobby open since this reading. */
        public ClockGap gapUntil(long now) {
            // Nodes' clocks differ a little, so a reading can be slightly in the future.
            return Math.abs(now - at) < BRIEF_MS
                    ? new ClockGap.Brief(Math.max(0, deadline - at))
                    : new ClockGap.Lengthy();
        }
    }

    /**
     * The record of one round, with its match's number and its own number in that match.
     *
     * @param given how many of its moves were set up rather than played
     */
    record Scoresheet(long seq, int match, int number, Round round, int given, int takeBacks) implements LobbyEntry {}
}
