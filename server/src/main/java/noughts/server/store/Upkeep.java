package noughts.server.store;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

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

/** The store's housekeeping, on a thread of its own. A result fails with the refusal {@code unavailable}. */
public final class Upkeep {
    private static final long SEARCH_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** Says which rows may give way to new ones. */
    public interface Disposal {
        /** False for a row that can't be read, since a newer version may know what it is. */
        boolean wasNeverUsed(Code code, Encoded content);

        boolean isOpenHere(Code code);

        /** Each row is of one kind, and the others can't read it. */
        static Disposal ofAll(List<Disposal> kinds) {
            return new Disposal() {
                @Override
                public boolean wasNeverUsed(Code code, Encoded content) {
                    return kinds.stream().anyMatch(kind -> kind.wasNeverUsed(code, content));
                }

                @Override
                public boolean isOpenHere(Code code) {
                    return kinds.stream().anyMatch(kind -> kind.isOpenHere(code));
                }
            };
        }
    }

    private final Database database;
    private final Cluster cluster;
    private final Health health;
    private final Expiry expiry;
    private final Eviction eviction;
    private final QuietLog failures;
    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, Threads.daemon("noughts-upkeep"));

    Upkeep(Database database, Cluster cluster, Health health, Clocks clocks) {
        this.database = database;
        this.cluster = cluster;
        this.health = health;
        expiry = new Expiry(database, clocks);
        eviction = new Eviction(database);
        failures = new QuietLog(clocks);
    }

    public CompletableFuture<Long> count() {
        return after(
                0,
                () -> database.survey("SELECT count(*) FROM lobbies", row -> row.getLong(1))
                        .get(0));
    }

    /** Deletes the rows that nobody has touched for so long, and tells {@code onDeleted} how many as it goes. */
    public CompletableFuture<Void> sweep(long keptMs, IntConsumer onDeleted) {
        return after(0, () -> plan(keptMs, onDeleted)).thenCompose(sweep -> {
            var finished = new CompletableFuture<Void>();
            sweep.ifPresentOrElse(due -> stepAfter(0, due, finished), () -> finished.complete(null));
            return finished;
        });
    }

    /** Deletes the oldest row that was never used and that nobody has open. It fails with {@code full} if it finds none. */
    public CompletableFuture<Void> makeRoom(Disposal disposal) {
        long deadline = System.nanoTime() + SEARCH_NANOS;
        return after(0, () -> eviction.evictOne(cluster.wallClock(), disposal, deadline))
                .thenCompose(evicted -> evicted
                        ? completedFuture(null)
                        : failedFuture(Refusal.Reason.FULL.because("this server holds as many lobbies as it can")));
    }

    void close() {
        Threads.finish(thread);
    }

    private Optional<Sweep> plan(long keptMs, IntConsumer onDeleted) throws SQLException {
        long today = cluster.wallClock();
        OptionalLong cutoff = expiry.cutoff(today, keptMs);
        return cutoff.isPresent()
                ? Optional.of(new Sweep(database, today, cutoff.getAsLong(), onDeleted))
                : Optional.empty();
    }

    /**
     * A sweep rests for as long as each step took, which leaves the database to the players. Each step schedules the
     * next, since a chain of futures would grow with the sweep.
     */
    @SuppressWarnings("FutureReturnValueIgnored") // The last stage passes on every failure.
    private void stepAfter(long restNanos, Sweep sweep, CompletableFuture<Void> finished) {
        long due = System.nanoTime() + restNanos;
        after(restNanos, sweep::step).whenComplete((more, failure) -> {
            if (failure != null) {
                finished.completeExceptionally(failure);
            } else if (more) {
                stepAfter(System.nanoTime() - due, sweep, finished);
            } else {
                finished.complete(null);
            }
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task catches everything.
    private <T> CompletableFuture<T> after(long nanos, Health.Call<T> call) {
        return Chores.submit(task -> thread.schedule(task, nanos, TimeUnit.NANOSECONDS), () -> {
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
