package noughts.server.lobby.state;

import noughts.engine.Mark;

public record Offer(Mark by, What what) {
    public enum What {
        DRAW,
        UNDO
    }
}
