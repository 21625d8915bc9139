package noughts.server.live;

import noughts.server.common.Refusal;
import noughts.server.live.allowance.Allowance;

/**
 * Keeps a thing live without a socket: its timers run and its news arrives, but nobody counts as being there. It lasts
 * through outages and restores, until it is released.
 */
public final class Subscription<S> {
    /** It is called from the kept thing's steps, so it must not block. */
    public interface Observer<S> {
        /** The first state, and each one after it. */
        void saw(S state);

        /** There is no such thing, or no longer. Nothing more follows. */
        void lost(Refusal why);
    }

    final Observer<S> observer;

    /** For trying again while the store is down. Only steps use it. */
    final StepTimer retry;

    private final LiveEntity<S, ?> entity;
    private final Allowance allowance;
    private volatile boolean released;

    Subscription(LiveEntity<S, ?> entity, Allowance allowance, Observer<S> observer, StepTimer retry) {
        this.allowance = allowance;
        this.entity = entity;
        this.observer = observer;
        this.retry = retry;
    }

    /** Says that the store has been down, which the kept thing may have had no write to notice. */
    public void reportOutage() {
        entity.doubt();
    }

    /** To be called once, even after the thing is lost. */
    public void release() {
        released = true;
        entity.release(this);
    }

    Allowance allowance() {
        return allowance;
    }

    boolean isReleased() {
        return released;
    }
}
