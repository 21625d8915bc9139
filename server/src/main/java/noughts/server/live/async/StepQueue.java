package noughts.server.live.async;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Runs one live entity's steps one after another, so that they need no locks. It has no thread: a step starts on the
 * thread that added it or that finished the one before, and may finish on a store's thread.
 */
public final class StepQueue {
    public static final CompletableFuture<Void> DONE = completedFuture(null);

    /** After this many steps in a row the rest run on the overflow thread, to free the shared one. */
    private static final int MOST_IN_A_ROW = 16;

    public interface Step {
        CompletableFuture<Void> start();
    }

    private final Queue<Step> waiting = new ArrayDeque<>(2);
    private final Executor overflow;
    private final Runnable afterEach;
    private boolean busy;
    private long added;
    private long started;

    public StepQueue(Executor overflow, Runnable afterEach) {
        this.overflow = overflow;
        this.afterEach = afterEach;
    }

    public void add(Step step) {
        synchronized (this) {
            added++;
            waiting.add(step);
            if (busy) {
                return;
            }
            busy = true;
        }
        drain();
    }

    /** Adds a step that is over when it returns. */
    public void run(Runnable step) {
        add(() -> {
            step.run();
            return DONE;
        });
    }

    /** How many steps wait behind the running one. */
    public synchronized int waiting() {
        return waiting.size();
    }

    /** The number of the last step added. Steps are numbered from 1. */
    public synchronized long lastAdded() {
        return added;
    }

    /** The number of the running step. */
    public synchronized long running() {
        return started;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The finished future never fails.
    private void drain() {
        for (int inARow = 0; inARow < MOST_IN_A_ROW; inARow++) {
            Step step = next();
            if (step == null) {
                return;
            }
            CompletableFuture<?> finished = DONE.thenCompose(ready -> step.start())
                    .whenComplete((result, failure) -> afterEach.run())
                    .handle((result, failure) -> failure == null ? null : Failures.refusal(failure));
            if (!finished.isDone()) {
                finished.thenRun(this::drain);
                return;
            }
        }
        overflow.execute(this::drain);
    }

    private synchronized @Nullable Step next() {
        Step step = waiting.poll();
        busy = step != null;
        if (busy) {
            started++;
        }
        return step;
    }
}
