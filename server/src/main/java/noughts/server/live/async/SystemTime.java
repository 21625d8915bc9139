package noughts.server.live.async;

import io.micrometer.core.instrument.Timer;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Real time. */
public final class SystemTime implements Time, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(SystemTime.class);

    private final long origin = System.currentTimeMillis() - TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    private final ScheduledThreadPoolExecutor timers = new ScheduledThreadPoolExecutor(
            1, work -> new Thread(work, "noughts-timers"), new ThreadPoolExecutor.DiscardPolicy());

    public SystemTime() {
        timers.setRemoveOnCancelPolicy(true);
    }

    @Override
    public long now() {
        return origin + TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }

    @Override
    public long wallClock() {
        return System.currentTimeMillis();
    }

    @Override
    public Timer after(long ms, Runnable task) {
        Future<?> scheduled = timers.schedule(() -> runOrLog(task), ms, TimeUnit.MILLISECONDS);
        return () -> scheduled.cancel(false);
    }

    @Override
    public void close() {
        timers.shutdownNow();
    }

    private static void runOrLog(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException e) {
            LOG.error("A timer failed", e);
        }
    }
}
