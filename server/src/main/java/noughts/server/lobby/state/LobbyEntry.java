package noughts.server.lobby.state;

import noughts.engine.Mark;
import noughts.engine.Round;
import noughts.server.common.HistoryEntry;
import noughts.server.common.Key;

/** A piece of a lobby's history. Chat lines and rounds are each counted from 1. */
public sealed interface LobbyEntry extends HistoryEntry {
    record ChatLine(long seq, Mark mark, ChatContent remark) implements LobbyEntry {
        /** A newcomer is told this many of the last lines, and this many of the last typed ones. */
        public static final int KEPT = 50;

        public boolean isTyped() {
            return remark instanceof ChatContent.Words;
        }
    }

    /**
     * A seat request that the other player turned down.
     *
     * @param seq the version that did so
     */
    record Declined(long seq, Key key, long at) implements LobbyEntry {}

    /**
     * When a running clock was last known to have somebody watching it.
     *
     * @param seq the version that had this deadline
     */
    record ClockReading(long seq, long deadline, long at) implements LobbyEntry {
        private static final long BRIEF_MS = 30_000;

        /** What it means that nobody has had the lobby open since. */
        public ClockGap gapUntil(long now) {
            // Nodes' clocks differ a little, so a reading can seem to be from just ahead.
            return Math.abs(now - at) < BRIEF_MS
                    ? new ClockGap.Brief(Math.max(0, deadline - at))
                    : new ClockGap.Lengthy();
        }
    }

    /**
     * A round and its place in the lobby.
     *
     * @param given how many of its moves were set up rather than played
     */
    record Scoresheet(long seq, int match, int number, Round round, int given, int takeBacks) implements LobbyEntry {}
}
