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
import noughts.server.store.rows.MakerMark;

/** The store's housekeeping, on a thread of its own. A result fails with the refusal {@code unavailable}. */
public final class Housekeeping {
    private final Database database;
    private final Cluster cluster;
    private final DatabaseHealth health;
    private final Expiry expiry;
    private final Eviction eviction;
    private final RateLimitedLog failures;
    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, Threads.daemon("noughts-upkeep"));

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
                () -> database.survey("SELECT count(*) FROM lobbies", row -> row.getLong(1))
                        .get(0));
    }

    /** Deletes the rows that nobody has touched for so long, and tells {@code onDeleted} how many as it goes. */
    public CompletableFuture<Void> sweep(long keptMs, IntConsumer onDeleted) {
        return after(0, () -> plan(keptMs, onDeleted))
                .thenCompose(sweep -> sweep.map(due -> inSteps(due::step)).orElse(completedFuture(null)));
    }

    /** Deletes the rows that belonged to one that has been deleted, and tells {@code onDeleted} how many as it goes. */
    public CompletableFuture<Void> deleteChildrenOf(Code parent, IntConsumer onDeleted) {
        return inSteps(OrphanCleanup.of(parent, database, onDeleted)::step);
    }

    /** The same for every parent that has gone, which finishes the deletions that a stop cut short. */
    public CompletableFuture<Void> deleteOrphans(IntConsumer onDeleted) {
        return inSteps(OrphanCleanup.all(database, onDeleted)::step);
    }

    /** Removes what has been deleted or replaced from the database's files. */
    public CompletableFuture<Void> eraseDeleted() {
        return inSteps(() -> {
            database.eraseDeleted();
            return false;
        });
    }

    /** Whether nobody has made more of the stored rows than this maker, who has made over {@code fewestRows}. */
    public CompletableFuture<Boolean> isHeaviest(MakerMark maker, long fewestRows) {
        return after(0, () -> eviction.isHeaviest(maker, fewestRows));
    }

    /** Deletes one of this maker's spare rows. The result is false if it finds none. */
    public CompletableFuture<Boolean> evictFrom(MakerMark maker, List<EvictionPolicy> kinds) {
        return after(0, () -> eviction.evictFrom(maker, kinds));
    }

    /** The same for anybody's, beginning with those who have made most. */
    public CompletableFuture<Boolean> evictFromAnybody(List<EvictionPolicy> kinds) {
        return after(0, () -> eviction.evictFromAnybody(kinds));
    }

    public void close() {
        Threads.finish(thread);
    }

    private Optional<ExpirySweep> plan(long keptMs, IntConsumer onDeleted) throws SQLException {
        long today = cluster.wallClock();
        OptionalLong cutoff = expiry.cutoff(today, keptMs);
        return cutoff.isPresent()
                ? Optional.of(new ExpirySweep(database, today, cutoff.getAsLong(), onDeleted))
                : Optional.empty();
    }

    /** Repeats a step for as long as it says that there may be more. */
    private CompletableFuture<Void> inSteps(DatabaseHealth.Call<Boolean> step) {
        var finished = new CompletableFuture<Void>();
        stepAfter(0, step, finished);
        return finished;
    }

    /**
     * It rests for as long as each step took, which leaves the database to the players. Each step schedules the next,
     * since a chain of futures would grow with the work.
     */
    @SuppressWarnings("FutureReturnValueIgnored") // The last stage passes on every failure.
    private void stepAfter(long restNanos, DatabaseHealth.Call<Boolean> step, CompletableFuture<Void> finished) {
        long due = System.nanoTime() + restNanos;
        after(restNanos, step).whenComplete((more, failure) -> {
            if (failure != null) {
                finished.completeExceptionally(failure);
            } else if (more) {
                stepAfter(System.nanoTime() - due, step, finished);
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
