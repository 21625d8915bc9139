package noughts.server.live.async;

import noughts.server.store.database.Clocks;

/** Clocks and timers, which tests replace with ones that they move by hand. */
public interface Time extends Clocks {
    interface Timer {
        void cancel();
    }

    /** Runs a task once. The task must not block. */
    Timer after(long ms, Runnable task);

    /** Runs a task repeatedly, until the timers are shut down. The task must not block. */
    default void every(long ms, Runnable task) {
        after(ms, () -> {
            every(ms, task);
            task.run();
        });
    }
}
