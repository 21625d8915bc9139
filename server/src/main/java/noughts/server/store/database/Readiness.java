package noughts.server.store.database;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.concurrent.CompletableFuture;
import noughts.server.common.Refusal;

/** Finds out whether the database can store, by writing to it. */
public final class Readiness {
    /** A successful write is reused for this long, so that frequent checks can't slow moves. */
    private static final long CACHE_MS = 1000;

    private final Database database;
    private final DatabaseHealth health;
    private final JobPool jobs;
    private final Clocks clocks;
    private CompletableFuture<Integer> probe = failedFuture(Refusal.unavailable());
    private long probedAt;

    public Readiness(Database database, DatabaseHealth health, JobPool jobs, Clocks clocks) {
        this.database = database;
        this.health = health;
        this.jobs = jobs;
        this.clocks = clocks;
    }

    /** Fails with {@code unavailable} if it can't. */
    public synchronized CompletableFuture<Void> check() {
        if (probe.isCompletedExceptionally() || (probe.isDone() && clocks.now() - probedAt >= CACHE_MS)) {
            probedAt = clocks.now();
            probe = jobs.submit(() -> health.write(() -> database.update(Database.PROBE)));
        }
        return probe.thenCompose(
                written -> health.commitJustFailed() ? failedFuture(Refusal.unavailable()) : completedFuture(null));
    }
}
