package noughts.server.store;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs one kind of problem at most once a minute. Each kind has its own, so that none hides another. */
final class QuietLog {
    private static final Logger LOG = LoggerFactory.getLogger(QuietLog.class);
    private static final long EVERY_MS = 60_000;

    private final Clocks clocks;
    private volatile boolean reported;
    private long reportedAt;

    QuietLog(Clocks clocks) {
        this.clocks = clocks;
    }

    synchronized void report(String problem) {
        if (!reported || clocks.now() - reportedAt >= EVERY_MS) {
            reported = true;
            reportedAt = clocks.now();
            LOG.error(problem);
        }
    }

    /** Says that the problem is over, if there was one. Only one thread may call it. */
    void resolve(String news) {
        if (reported) {
            reported = false;
            LOG.info(news);
        }
    }
}
