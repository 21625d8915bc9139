package noughts.server.store.database;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs one kind of problem at most once a minute. Each kind has its own, so that none hides another. */
public final class RateLimitedLog {
    private static final Logger LOG = LoggerFactory.getLogger(RateLimitedLog.class);
    private static final long EVERY_MS = 60_000;

    private final Clocks clocks;
    private volatile boolean reported;
    private long reportedAt;

    public RateLimitedLog(Clocks clocks) {
        this.clocks = clocks;
    }

    public synchronized void report(String problem) {
        if (!reported || clocks.now() - reportedAt >= EVERY_MS) {
            reported = true;
            reportedAt = clocks.now();
            LOG.error(problem);
        }
    }

    /** Says that the problem is over, if there was one. Only one thread may call it. */
    void resolve(String message) {
        if (reported) {
            reported = false;
            LOG.info(message);
        }
    }
}
