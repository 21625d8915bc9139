package noughts.server.lobby.state;

import org.jspecify.annotations.Nullable;

/**
 * The turn clock.
 *
 * @param started whether both players have been there, after which every human turn is timed
 * @param deadline when the running turn is lost, in milliseconds since 1970
 */
public record Clock(boolean started, @Nullable Long deadline) {
    public static final Clock NOT_STARTED = new Clock(false, null);
    public static final Clock PAUSED = new Clock(true, null);

    public @Nullable Long msLeft(long now) {
        return deadline == null ? null : Math.max(0, deadline - now);
    }

    /** An interruption of a timed turn, which doesn't count against the player to move. */
    public sealed interface ClockGap {
        /** Nobody had the lobby open for a moment, as during a reload. The turn goes on from where it was. */
        record Brief(long msLeft) implements ClockGap {}

        /** Nobody had the lobby open for longer. The turn starts again. */
        record Lengthy() implements ClockGap {}

        /** The server or its store was down. The turn starts again once the mover's page has had time to reconnect. */
        record Downtime() implements ClockGap {}
    }
}
