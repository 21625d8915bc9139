package noughts.server.store.database;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import noughts.server.common.Refusal;

/** The threads for small jobs that aren't worth a batch. Like a {@link Batcher}'s, their queue needs no limit. */
public final class JobPool implements AutoCloseable {
    private static final int THREADS = 2;

    public interface Job<T> {
        T run() throws Refusal;
    }

    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS, Threads.daemon("noughts-jobs"));

    public <T> CompletableFuture<T> submit(Job<T> job) {
        return submit(threads, job);
    }

    /** An executor that is closed gives the refusal {@code unavailable}. */
    public static <T> CompletableFuture<T> submit(Executor executor, Job<T> job) {
        var result = new CompletableFuture<T>();
        try {
            executor.execute(() -> {
                try {
                    result.complete(job.run());
                } catch (Refusal | RuntimeException e) {
                    result.completeExceptionally(e);
                }
            });
        } catch (RejectedExecutionException e) {
            result.completeExceptionally(Refusal.unavailable());
        }
        return result;
    }

    @Override
    public void close() {
        Threads.finish(threads);
    }
}
