package noughts.server.live.async;

import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import noughts.server.common.Refusal;
import noughts.server.store.database.Threads;

/**
 * The threads for work that is too slow for a step, which shares its thread with other sockets. Bots' searches have their
 * own pool, so that a solved game's bot or coach never waits behind them. So do analyses, so that no bot waits for one.
 */
public final class WorkerPools {
    /** One core is left free for sockets and moves. */
    private static final int SEARCH_THREADS = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
    /** At least two, so that one long solve doesn't keep every other bot waiting. */
    private static final int OTHER_THREADS = Math.max(2, SEARCH_THREADS);
    /** However many analyses are asked for, they get only a quarter of a large machine. */
    private static final int ANALYSIS_THREADS = Math.max(1, Runtime.getRuntime().availableProcessors() / 4);
    /** The searches that wait for one thread share the effort of this many full ones, so that none waits long. */
    private static final int BUDGETS_FOR_A_THREAD = 10;

    private static final int MOST_WAITING = 1 << 15;

    private final Executor threads;
    private final Executor searchThreads;
    private final Executor analysisThreads;
    private final int budgets;
    private final AtomicInteger searches = new AtomicInteger();

    /** Up to {@code budgets} searches at once each run with full effort. */
    public WorkerPools(Executor threads, Executor searchThreads, Executor analysisThreads, int budgets) {
        this.threads = threads;
        this.searchThreads = searchThreads;
        this.analysisThreads = analysisThreads;
        this.budgets = budgets;
    }

    /** The same, with no pool set aside for analyses. */
    public WorkerPools(Executor threads, Executor searchThreads, int budgets) {
        this(threads, searchThreads, threads, budgets);
    }

    /** The threads end by themselves when idle, so the pools need no closing. */
    public static WorkerPools onBoundedPools() {
        return new WorkerPools(
                pool(OTHER_THREADS, "noughts-worker"),
                pool(SEARCH_THREADS, "noughts-search"),
                pool(ANALYSIS_THREADS, "noughts-analysis"),
                SEARCH_THREADS * BUDGETS_FOR_A_THREAD);
    }

    /** It fails with {@code unavailable} if too much is waiting. Work that is cancelled in time is skipped. */
    public <T> CompletableFuture<T> submit(Supplier<T> work) {
        return runOn(threads, work);
    }

    /** Like {@link #submit}, for a search. It is given its effort, up to 1, which is less when many are waiting. */
    @SuppressWarnings("FutureReturnValueIgnored") // The caller gets the search itself, so that cancelling skips it.
    public <T> CompletableFuture<T> search(DoubleFunction<T> work) {
        searches.incrementAndGet();
        CompletableFuture<T> search =
                runOn(searchThreads, () -> work.apply((double) budgets / Math.max(budgets, searches.get())));
        search.whenComplete((result, failure) -> searches.decrementAndGet());
        return search;
    }

    /** Like {@link #submit}, for an analysis that needs a search, or a day's puzzles. */
    public <T> CompletableFuture<T> analyse(Supplier<T> work) {
        return runOn(analysisThreads, work);
    }

    /** How many searches are running or waiting, and still wanted. */
    public int searches() {
        return searches.get();
    }

    private static <T> CompletableFuture<T> runOn(Executor executor, Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, executor);
        } catch (RejectedExecutionException e) {
            return failedFuture(
                    Refusal.Reason.UNAVAILABLE.because("the server is too busy to think; try again shortly"));
        }
    }

    private static Executor pool(int size, String name) {
        var pool = new ThreadPoolExecutor(
                size, size, 1, TimeUnit.MINUTES, new LinkedBlockingQueue<>(MOST_WAITING), Threads.daemon(name));
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }
}
