package noughts.server.room.state;

import noughts.engine.Format;

/** The rules of every table in a room. */
public record TableRules(Format matchFormat, int turnSeconds, Chat chat) {
    /** A tiebreak is only one pair of rounds, since everyone else may be waiting for that table. */
    public static final int TIEBREAK_PAIRS = 1;

    public enum Chat {
        ALL,
        REACTIONS
    }
}
