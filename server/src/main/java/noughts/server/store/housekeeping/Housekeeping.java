package noughts.server.store.housekeeping;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.store.database.Clocks;
import noughts.server.store.database.Cluster;
import noughts.server.store.database.Database;
import noughts.server.store.database.DatabaseHealth;
import noughts.server.store.database.JobPool;
import noughts.server.store.database.RateLimitedLog;
import noughts.server.store.database.StoreException;
import noughts.server.store.database.Threads;
import noughts.server.store.rows.Write.MakerId;

/** Runs expiry, eviction and erasure on one thread. A result that fails has the refusal {@code unavailable}. */
public final class Housekeeping {
    private final Database database;
    private final Cluster cluster;
    private final DatabaseHealth health;
    private final Expiry expiry;
    private final Eviction eviction;
    private final RateLimitedLog failures;
    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, Threads.daemon("noughts-housekeeping"));

    public Housekeeping(Database database, Cluster cluster, DatabaseHealth health, Clocks clocks) {
        this.database = database;
        this.cluster = cluster;
        this.health = health;
        expiry = new Expiry(database, clocks);
        eviction = new Eviction(database, cluster, clocks);
        failures = new RateLimitedLog(clocks);
    }

    public CompletableFuture<Long> count() {
        return after(
                0,
                () -> database.slowQuery("SELECT count(*) FROM lobbies", row -> row.getLong(1))
                        .get(0));
    }

    /** Deletes the rows that nobody has touched for so long, and tells {@code onDeleted} how many as it goes. */
    public CompletableFuture<Void> sweep(long retentionMs, IntConsumer onDeleted) {
        return after(0, () -> plan(retentionMs, onDeleted))
                .thenCompose(sweep -> sweep.map(due -> inBatches(due::runBatch)).orElse(completedFuture(null)));
    }

    /** Deletes the rows that belonged to one that has been deleted, and tells {@code onDeleted} how many as it goes. */
    public CompletableFuture<Void> deleteChildrenOf(Code parent, IntConsumer onDeleted) {
        return inBatches(OrphanCleanup.of(parent, database, onDeleted)::runBatch);
    }

    /** The same for every parent that has gone, which finishes the deletions that a stop cut short. */
    public CompletableFuture<Void> deleteOrphans(IntConsumer onDeleted) {
        return inBatches(OrphanCleanup.all(database, onDeleted)::runBatch);
    }

    /** Removes what has been deleted or replaced from the database's files. */
    public CompletableFuture<Void> eraseDeleted() {
        return inBatches(() -> {
            database.eraseDeleted();
            return false;
        });
    }

    /** Whether nobody has made more of the stored rows than this maker, who has made over {@code fewestRows}. */
    public CompletableFuture<Boolean> isHeaviest(MakerId maker, long fewestRows) {
        return after(0, () -> eviction.isHeaviest(maker, fewestRows));
    }

    /** Deletes one of this maker's evictable rows. The result is false if it finds none. */
    public CompletableFuture<Boolean> evictFrom(MakerId maker, List<EvictionPolicy> policies) {
        return after(0, () -> eviction.evictFrom(maker, policies));
    }

    /** The same for anybody's, beginning with those who have made most. */
    public CompletableFuture<Boolean> evictFromAnybody(List<EvictionPolicy> policies) {
        return after(0, () -> eviction.evictFromAnybody(policies));
    }

    public void close() {
        Threads.finish(thread);
    }

    private Optional<ExpirySweep> plan(long retentionMs, IntConsumer onDeleted) throws SQLException {
        long today = cluster.wallClock();
        OptionalLong cutoff = expiry.cutoff(today, retentionMs);
        return cutoff.isPresent()
                ? Optional.of(new ExpirySweep(database, today, cutoff.getAsLong(), onDeleted))
                : Optional.empty();
    }

    /** Runs batches until one returns false. */
    private CompletableFuture<Void> inBatches(DatabaseHealth.Call<Boolean> batch) {
        var finished = new CompletableFuture<Void>();
        runBatchAfter(0, batch, finished);
        return finished;
    }

    /**
     * Pauses for as long as each batch took, so that moves get the database at least half of the time. Each batch
     * schedules the next, since a chain of futures would grow with the work.
     */
    @SuppressWarnings("FutureReturnValueIgnored") // The last stage passes on every failure.
    private void runBatchAfter(long pauseNanos, DatabaseHealth.Call<Boolean> batch, CompletableFuture<Void> finished) {
        long due = System.nanoTime() + pauseNanos;
        after(pauseNanos, batch).whenComplete((more, failure) -> {
            if (failure != null) {
                finished.completeExceptionally(failure);
            } else if (more) {
                runBatchAfter(System.nanoTime() - due, batch, finished);
            } else {
                finished.complete(null);
            }
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task catches everything.
    private <T> CompletableFuture<T> after(long nanos, DatabaseHealth.Call<T> call) {
        return JobPool.submit(task -> thread.schedule(task, nanos, TimeUnit.NANOSECONDS), () -> {
            health.requireWritable();
            try {
                return call.run();
            } catch (SQLException e) {
                failures.report("Housekeeping failed, and will be tried again: " + StoreException.firstLine(e));
                throw Refusal.unavailable();
            }
        });
    }
}
