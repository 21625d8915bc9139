package noughts.server.lobby;

import noughts.engine.Mark;
import noughts.engine.Round;
import noughts.server.common.HistoryEntry;
import noughts.server.common.Key;

/** A piece of a lobby's history. Chat lines and rounds are each counted from 1. */
public sealed interface Entry extends HistoryEntry {
    record ChatLine(long seq, Mark mark, Remark remark) implements Entry {
        /** A newcomer is told this many of the last lines, and this many of the last typed ones. */
        public static final int KEPT = 50;

        public boolean isTyped() {
            return remark instanceof Remark.Words;
        }
    }

    /**
     * A seat request that the other player turned down.
     *
     * @param seq the version that did so
     */
    record Declined(long seq, Key key, long at) implements Entry {}

    /**
     * A round and its place in the lobby.
     *
     * @param given how many of its moves were set up rather than played
     */
    record Scoresheet(long seq, int match, int number, Round round, int given, int takeBacks) implements Entry {}
}
