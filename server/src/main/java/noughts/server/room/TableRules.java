package noughts.server.room;

import noughts.engine.GameFormat;

/** The rules of every table in a room. */
public record TableRules(GameFormat format, int turnSeconds, Chat chat) {
    public enum Chat {
        ALL,
        REACTIONS
    }
}
