package noughts.server.live;

import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import noughts.server.common.Refusal;
import noughts.server.store.Threads;

/** The threads for a bot's search or a first solve, which in a step would hold up every socket that shares its thread. */
public final class SlowWork {
    /** At least two, so that one long solve doesn't keep every other bot waiting. */
    private static final int THREADS = Math.max(2, Runtime.getRuntime().availableProcessors() - 1);

    private static final int MOST_WAITING = 1 << 15;

    private final Executor threads;

    public SlowWork(Executor threads) {
        this.threads = threads;
    }

    /** Its threads end by themselves when idle, so it needs no closing. */
    public static SlowWork onBoundedPool() {
        var pool = new ThreadPoolExecutor(
                THREADS,
                THREADS,
                1,
                TimeUnit.MINUTES,
                new LinkedBlockingQueue<>(MOST_WAITING),
                Threads.daemon("noughts-slow-work"));
        pool.allowCoreThreadTimeOut(true);
        return new SlowWork(pool);
    }

    /** It fails with {@code unavailable} if too much is waiting. Work that is cancelled in time is skipped. */
    public <T> CompletableFuture<T> submit(Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, threads);
        } catch (RejectedExecutionException e) {
            return failedFuture(
                    Refusal.Reason.UNAVAILABLE.because("the server is too busy to think; try again shortly"));
        }
    }
}
