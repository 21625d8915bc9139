package noughts.server.live.async;

import noughts.server.store.database.Clocks;

/** Clocks and timers, which tests replace with ones that they move by hand. */
public interface Time extends Clocks {
    interface Timer {
        void cancel();
    }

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
