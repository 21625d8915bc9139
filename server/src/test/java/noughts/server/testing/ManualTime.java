package noughts.server.testing;

import io.micrometer.core.instrument.Timer;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import noughts.server.live.async.Time;

/** Time that moves only when a test says so. */
public final class ManualTime implements Time {
    private record Task(long at, long order, Runnable work) {}

    private final PriorityQueue<Task> tasks =
            new PriorityQueue<>(Comparator.comparingLong(Task::at).thenComparingLong(Task::order));
    private long now = 1_800_000_000_000L;
    private long wallClockError;
    private long added;
    private boolean runsShortTimers;

    /** For PostgreSQL, where a node pauses between a room's commands and would wait for the test to move time. */
    static ManualTime withShortTimersRunning() {
        var time = new ManualTime();
        time.runsShortTimers = true;
        return time;
    }

    @Override
    public synchronized long now() {
        return now;
    }

    @Override
    public synchronized long wallClock() {
        return now + wallClockError;
    }

    /** Sets the wall clock this far from the true time. */
    public synchronized void setWallClockError(long ms) {
        wallClockError = ms;
    }

    @Override
    public synchronized Timer after(long ms, Runnable work) {
        if (runsShortTimers && ms <= 20) {
            CompletableFuture<Void> soon =
                    CompletableFuture.runAsync(work, CompletableFuture.delayedExecutor(ms, TimeUnit.MILLISECONDS));
            return () -> soon.cancel(false);
        }
        var task = new Task(now + ms, added++, work);
        tasks.add(task);
        return () -> {
            synchronized (this) {
                tasks.remove(task);
            }
        };
    }

    /** Jumps ahead, and runs each timer that is then due. */
    public void advance(long ms) {
        synchronized (this) {
            now += ms;
        }
        for (Task task = due(); task != null; task = due()) {
            task.work().run();
        }
    }

    public synchronized int pending() {
        return tasks.size();
    }

    private synchronized Task due() {
        return tasks.isEmpty() || tasks.peek().at() > now ? null : tasks.poll();
    }
}
