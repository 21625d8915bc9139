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
}
