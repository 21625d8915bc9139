package noughts.server.common;

import noughts.engine.Mark;

/**
 * Something to push to the browsers that have subscribed to a seat. It is stored in the commit that causes it.
 *
 * @param delayMs how long after that commit it is sent
 */
public record Notice(Mark seat, Kind kind, long delayMs) {
    public enum Kind {
        JOINED,
        TURN,
        OVER
    }
}
