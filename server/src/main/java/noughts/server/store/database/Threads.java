package noughts.server.store.database;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

public final class Threads {
    private static final int FINISH_WAIT_SECONDS = 5;

    private Threads() {}

    public static ThreadFactory daemon(String name) {
        return work -> {
            var thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** One thread that ends by itself when idle, so that it needs no closing. */
    public static Executor onDemand(String name) {
        return new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), daemon(name));
    }

    /** Shuts it down, and waits a few seconds for its queued work. */
    public static void finish(ExecutorService executor) {
        executor.shutdown();
        try {
            executor.awaitTermination(FINISH_WAIT_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
