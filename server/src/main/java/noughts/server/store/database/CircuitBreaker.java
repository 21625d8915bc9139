package noughts.server.store.database;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** Once tripped it lets no work through until a trial succeeds, so that only the trial waits for a stuck database. */
final class CircuitBreaker {
    /** Enough for a database that is back to show it, so that the first move after an outage isn't refused. */
    private static final long PATIENCE_MS = 150;

    interface Trial {
        void run() throws SQLException;
    }

    private final Trial trial;
    private final Executor thread = Threads.onDemand("noughts-trial");

    private volatile boolean tripped;
    private boolean trying;
    /** Completes when the latest trial ends, or has had its patience. */
    private CompletableFuture<Boolean> heardFrom = completedFuture(true);

    CircuitBreaker(Trial trial) {
        this.trial = trial;
    }

    void trip() {
        tripped = true;
    }

    /** While it is tripped, asking starts a trial unless one is running. */
    boolean letsThrough() {
        if (tripped) {
            startTrial().join();
        }
        return !tripped;
    }

    private synchronized CompletableFuture<Boolean> startTrial() {
        if (!trying) {
            trying = true;
            var ended = new CompletableFuture<Boolean>();
            heardFrom = ended.completeOnTimeout(false, PATIENCE_MS, TimeUnit.MILLISECONDS);
            thread.execute(() -> runTrial(ended));
        }
        return heardFrom;
    }

    private void runTrial(CompletableFuture<Boolean> ended) {
        try {
            trial.run();
            tripped = false;
        } catch (SQLException stillDown) {
            // The failure that tripped it has been logged.
        } finally {
            synchronized (this) {
                trying = false;
            }
            ended.complete(true);
        }
    }
}
