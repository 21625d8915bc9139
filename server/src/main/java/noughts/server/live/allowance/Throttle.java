package noughts.server.live.allowance;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import noughts.server.live.async.StepQueue;
import noughts.server.live.async.Time;
import org.jspecify.annotations.Nullable;

/** Lets work begin at once while there is allowance left, and otherwise in order of arrival as it refills. */
public final class Throttle {
    /** A refund after a load can end the wait early, so the wait is checked this often. */
    private static final long LONGEST_SLEEP_MS = 20;

    private final LongSupplier waitMs;
    private final Runnable pay;
    private final Time time;
    private final Map<Object, Runnable> waiting = new LinkedHashMap<>();
    private boolean timerIsSet;

    /** {@code waitMs} says how long until work may begin, and {@code pay} is run as each piece of work begins. */
    Throttle(LongSupplier waitMs, Runnable pay, Time time) {
        this.waitMs = waitMs;
        this.pay = pay;
        this.time = time;
    }

    /** Returns whether work may begin now. */
    public synchronized boolean tryAcquire() {
        return waiting.isEmpty() && tryPay();
    }

    /** Runs a task on the timers' thread once it may begin. The task must not block. */
    public synchronized Time.Timer enqueue(Runnable task) {
        var place = new Object();
        waiting.put(place, task);
        setTimer();
        return () -> cancel(place);
    }

    /** Completes when work may begin. */
    public CompletableFuture<Void> acquire() {
        if (tryAcquire()) {
            return StepQueue.DONE;
        }
        var acquire = new CompletableFuture<Void>();
        enqueue(() -> acquire.complete(null));
        return acquire;
    }

    synchronized int waiting() {
        return waiting.size();
    }

    private synchronized void cancel(Object place) {
        waiting.remove(place);
    }

    private void release() {
        try {
            for (Runnable task = next(); task != null; task = next()) {
                task.run();
            }
        } finally {
            synchronized (this) {
                timerIsSet = false;
                setTimer();
            }
        }
    }

    private synchronized @Nullable Runnable next() {
        return waiting.isEmpty() || !tryPay()
                ? null
                : waiting.remove(waiting.keySet().iterator().next());
    }

    private boolean tryPay() {
        boolean hasRoom = waitMs.getAsLong() == 0;
        if (hasRoom) {
            pay.run();
        }
        return hasRoom;
    }

    private void setTimer() {
        if (!timerIsSet && !waiting.isEmpty()) {
            timerIsSet = true;
            time.after(Math.min(waitMs.getAsLong(), LONGEST_SLEEP_MS), this::release);
        }
    }
}
