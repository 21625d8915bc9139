package noughts.server.room.state;

import noughts.engine.Format;

/** The rules of every table in a room. */
public record TableRules(Format format, int turnSeconds, Chat chat) {
    /** Everyone else may be waiting for one table, so its tiebreak is short. */
    public static final int TIEBREAK_PAIRS = 1;

    public enum Chat {
        ALL,
        REACTIONS
    }
}
