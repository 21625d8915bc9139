package noughts.server.store.database;

import static java.util.concurrent.CompletableFuture.failedFuture;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import noughts.server.common.Refusal;

/**
 * One thread that takes whatever is waiting, does it in one database call, and answers each caller.
 *
 * <p>Its queue needs no limit, since each live entity and request waits for its answer before it adds more. A limit
 * would refuse moves at random, and players could not tell that from an outage.
 */
public final class Batcher<I, O> implements AutoCloseable {

    public interface Work<I, O> {
        /** Does the batch, and gives the way to look up each item's result. */
        Function<I, O> run(List<I> batch) throws Refusal;
    }

    private record Job<I, O>(I item, CompletableFuture<O> result) {}

    private final Work<I, O> work;
    private final ExecutorService thread;
    private final Queue<Job<I, O>> waiting = new ArrayDeque<>();
    private boolean running;
    private boolean closed;

    public Batcher(String name, Work<I, O> work) {
        this.work = work;
        thread = Executors.newSingleThreadExecutor(Threads.daemon(name));
    }

    /** The result arrives on the batcher's thread, so what follows from it must not block. */
    public synchronized CompletableFuture<O> submit(I item) {
        if (closed) {
            return failedFuture(Refusal.unavailable());
        }
        var job = new Job<I, O>(item, new CompletableFuture<>());
        waiting.add(job);
        if (!running) {
            running = true;
            thread.execute(this::drain);
        }
        return job.result();
    }

    private void drain() {
        for (List<Job<I, O>> batch = take(); !batch.isEmpty(); batch = take()) {
            long started = System.nanoTime();
            try {
                Function<I, O> results = work.run(batch.stream().map(Job::item).toList());
                batch.forEach(job -> job.result().complete(results.apply(job.item())));
            } catch (Refusal | RuntimeException e) {
                batch.forEach(job -> job.result().completeExceptionally(e));
            }
            LockSupport.parkNanos(started + MILLISECONDS.toNanos(spacingMs(batch.size())) - System.nanoTime());
        }
    }

    /**
     * A database call costs much the same for one item as for ten, so under load the next batch waits for more. The
     * wait is short after a small batch, where it would only slow the few callers.
     */
    private static int spacingMs(int lastBatch) {
        if (lastBatch == 1) {
            return 0;
        }
        return lastBatch < 8 ? 2 : 4;
    }

    private synchronized List<Job<I, O>> take() {
        var batch = new ArrayList<Job<I, O>>();
        while (batch.size() < Database.LARGEST_BATCH && !waiting.isEmpty()) {
            batch.add(waiting.remove());
        }
        running = !batch.isEmpty();
        return batch;
    }

    /** Refuses new work and finishes what was accepted. */
    @Override
    public void close() {
        synchronized (this) {
            closed = true;
        }
        Threads.finish(thread);
    }
}
