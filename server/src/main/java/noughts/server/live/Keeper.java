package noughts.server.live;

import noughts.server.common.Refusal;

/**
 * Keeps a thing live without a socket: its timers run and its news arrives, but nobody counts as being there. It lasts
 * through outages and restores, until it is released.
 */
public final class Keeper<S> {
    /** It is called from the kept thing's steps, so it must not block. */
    public interface Observer<S> {
        /** The first state, and each one after it. */
        void saw(S state);

        /** There is no such thing, or no longer. Nothing more follows. */
        void lost(Refusal why);
    }

    final Observer<S> observer;

    /** For trying again while the store is down. Only steps use it. */
    final Alarm retry;

    private final Live<S, ?> live;
    private final Payer payer;
    private volatile boolean released;

    Keeper(Live<S, ?> live, Payer payer, Observer<S> observer, Alarm retry) {
        this.payer = payer;
        this.live = live;
        this.observer = observer;
        this.retry = retry;
    }

    /** Says that the store has been down, which the kept thing may have had no write to notice. */
    public void reportOutage() {
        live.doubt();
    }

    /** To be called once, even after the thing is lost. */
    public void release() {
        released = true;
        live.release(this);
    }

    Payer payer() {
        return payer;
    }

    boolean isReleased() {
        return released;
    }
}
