package noughts.server.store.database;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** Once tripped it lets no work through until a trial succeeds, so that only the trial waits for a stuck database. */
final class CircuitBreaker {
    /** Long enough for a recovered database to answer, so that the first move after an outage isn't refused. */
    private static final long TRIAL_WAIT_MS = 150;

    interface Trial {
        void run() throws SQLException;
    }

    private final Trial trial;
    private final Executor thread = Threads.onDemand("noughts-trial");

    private volatile boolean tripped;
    private boolean trying;
    /** Completes when the latest trial ends, or after {@link #TRIAL_WAIT_MS}. */
    private CompletableFuture<Boolean> trialWait = completedFuture(true);

    CircuitBreaker(Trial trial) {
        this.trial = trial;
    }

    void trip() {
        tripped = true;
    }

    /** While it is tripped, asking starts a trial unless one is running. */
    boolean allowsWork() {
        if (tripped) {
            startTrial().join();
        }
        return !tripped;
    }

    private synchronized CompletableFuture<Boolean> startTrial() {
        if (!trying) {
            trying = true;
            var ended = new CompletableFuture<Boolean>();
            trialWait = ended.completeOnTimeout(false, TRIAL_WAIT_MS, TimeUnit.MILLISECONDS);
            thread.execute(() -> runTrial(ended));
        }
        return trialWait;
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
