package noughts.server.live;

/** A clock and timers, which tests replace with ones that they move by hand. */
public interface Time {
    interface Timer {
        void cancel();
    }

    /** Milliseconds since 1970, never going back. */
    long now();

    /** Runs a task that doesn't block, once. */
    Timer after(long ms, Runnable task);

    /** Runs a task that doesn't block again and again, for as long as this time runs. */
    default void every(long ms, Runnable task) {
        after(ms, () -> {
            every(ms, task);
            task.run();
        });
    }
}
