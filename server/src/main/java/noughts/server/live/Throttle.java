package noughts.server.live;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Lets work begin at once while a budget has room, and otherwise in order of arrival as it refills. */
public final class Throttle {
    private final Budget budget;
    private final long burst;
    private final int price;
    private final Time time;
    private final Map<Object, Runnable> waiting = new LinkedHashMap<>();
    private boolean timerIsSet;

    /** Work waits while more than {@code burst} has been spent ahead, and spends {@code price} as it begins. */
    Throttle(Budget budget, long burst, int price, Time time) {
        this.budget = budget;
        this.burst = burst;
        this.price = price;
        this.time = time;
    }

    /** Returns whether work may begin now. */
    public synchronized boolean tryPass() {
        return waiting.isEmpty() && trySpend();
    }

    /** Runs a task that doesn't block in its turn, on the timers' thread. */
    public synchronized Time.Timer enqueue(Runnable task) {
        var place = new Object();
        waiting.put(place, task);
        setTimer();
        return () -> cancel(place);
    }

    /** Completes when work may begin. */
    public CompletableFuture<Void> turn() {
        if (tryPass()) {
            return StepQueue.DONE;
        }
        var turn = new CompletableFuture<Void>();
        enqueue(() -> turn.complete(null));
        return turn;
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
        if (waiting.isEmpty() || !trySpend()) {
            return null;
        }
        return waiting.remove(waiting.keySet().iterator().next());
    }

    private boolean trySpend() {
        long now = time.now();
        boolean hasRoom = budget.waitMs(burst, now) == 0;
        if (hasRoom) {
            budget.spend(price, now);
        }
        return hasRoom;
    }

    private void setTimer() {
        if (!timerIsSet && !waiting.isEmpty()) {
            timerIsSet = true;
            time.after(budget.waitMs(burst, time.now()), this::release);
        }
    }
}
