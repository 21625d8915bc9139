package noughts.server.store;

import java.sql.SQLException;
import java.util.function.LongSupplier;
import noughts.server.lobby.Refusal;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns a database's failures into refusals, and logs an outage once rather than for every move. */
final class Health {
    private static final Logger LOG = LoggerFactory.getLogger(Health.class);
    private static final long REMEMBERED_MS = 2000;
    private static final long LOG_EVERY_MS = 60_000;
    private static final long NEVER = Long.MIN_VALUE / 2;

    interface Call<T> {
        T run() throws SQLException;
    }

    private final LongSupplier clock;
    private volatile long commitFailedAt = NEVER;
    private long loggedAt = NEVER;

    Health(LongSupplier clock) {
        this.clock = clock;
    }

    <T> T guard(Call<T> call) throws Refusal {
        try {
            return call.run();
        } catch (SQLException e) {
            throw report("The database failed: " + StoreException.firstLine(e));
        }
    }

    <T> T guardCommit(Call<T> commit) throws Refusal {
        try {
            T result = guard(commit);
            if (commitFailedAt != NEVER) {
                recover();
            }
            return result;
        } catch (Refusal e) {
            commitFailedAt = clock.getAsLong();
            throw e;
        }
    }

    /** A nearly full disk can take a probe's few bytes and still refuse a move. */
    boolean commitJustFailed() {
        return clock.getAsLong() - commitFailedAt < REMEMBERED_MS;
    }

    synchronized Refusal report(String problem) {
        if (clock.getAsLong() - loggedAt >= LOG_EVERY_MS) {
            loggedAt = clock.getAsLong();
            LOG.error(problem);
        }
        return Refusal.unavailable();
    }

    private synchronized void recover() {
        commitFailedAt = NEVER;
        if (loggedAt != NEVER) {
            loggedAt = NEVER;
            LOG.info("The database stores again");
        }
    }
}
