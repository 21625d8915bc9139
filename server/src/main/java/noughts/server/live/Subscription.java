package noughts.server.live;

import noughts.server.common.Refusal;
import noughts.server.live.allowance.Allowance;

/**
 * Holds an entity live without a socket: its timers run and other nodes' changes arrive, but nobody counts as present.
 * It lasts through outages and restores, until it is released.
 */
public final class Subscription<S> {
    /** It is called from the entity's steps, so it must not block. */
    public interface Observer<S> {
        /** The first state, and each one after it. */
        void onState(S state);

        /** The entity doesn't exist, or has been deleted. No more calls follow. */
        void onGone(Refusal why);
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

    /** Tells the entity that the store has been down, which it can't know if it wrote nothing meanwhile. */
    public void reportOutage() {
        entity.markInDoubt();
    }

    /** To be called once, even after the entity has gone. */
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
