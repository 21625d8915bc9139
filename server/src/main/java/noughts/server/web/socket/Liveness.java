package noughts.server.web.socket;

import java.util.concurrent.atomic.AtomicReference;

/** Decides when to ping a client, and when it counts as silent or dead. Only {@link #hear} is on the read thread. */
final class Liveness {
    /** Well inside the 60 s after which proxies close a quiet connection. */
    private static final long PING_AFTER_MS = 20_000;
    /** With the wait for an answer, and a second for each check, a lost player shows as offline within 15 s. */
    private static final long PING_PLAYER_AFTER_MS = 5000;

    private static final long ANSWER_WITHIN_MS = 7000;
    private static final long DEAD_AFTER_MS = 55_000;

    private enum State {
        HEARD,
        PINGED,
        SILENT
    }

    private final AtomicReference<State> state = new AtomicReference<>(State.HEARD);
    private volatile long heardAt;
    private long firstPingedAt;
    private long lastPingedAt;

    Liveness(long now) {
        heardAt = now;
    }

    /** Notes a frame of any kind, and returns whether that ends a silence. */
    boolean hear(long now) {
        heardAt = now;
        return state.getAndSet(State.HEARD) == State.SILENT;
    }

    /** Returns whether it is time for a ping, which the caller must then send. */
    boolean takePing(long now, boolean watchedClosely) {
        if (now - Math.max(heardAt, lastPingedAt) < (watchedClosely ? PING_PLAYER_AFTER_MS : PING_AFTER_MS)) {
            return false;
        }
        lastPingedAt = now;
        if (state.compareAndSet(State.HEARD, State.PINGED)) {
            firstPingedAt = now;
        }
        return true;
    }

    /** Returns whether the client has just become silent. It counts from a ping, so a server pause can't cause it. */
    boolean fallsSilent(long now) {
        return now - firstPingedAt >= ANSWER_WITHIN_MS && state.compareAndSet(State.PINGED, State.SILENT);
    }

    boolean isSilent() {
        return state.get() == State.SILENT;
    }

    boolean isDead(long now) {
        return now - heardAt >= DEAD_AFTER_MS;
    }
}
