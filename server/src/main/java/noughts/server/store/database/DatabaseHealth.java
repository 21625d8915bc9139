package noughts.server.store.database;

import java.sql.SQLException;
import noughts.server.common.Refusal;

/** Turns a database's failures into refusals. While it is known to be down, calls are refused without trying. */
public final class DatabaseHealth {
    private static final long REMEMBERED_MS = 2000;
    private static final long NEVER = Long.MIN_VALUE / 2;

    public interface Call<T> {
        T run() throws SQLException;
    }

    private final Clocks clocks;
    private final RateLimitedLog outages;
    // Separate, because a database that is full or locked can still be read.
    private final CircuitBreaker reads;
    private final CircuitBreaker writes;
    private volatile long commitFailedAt = NEVER;

    public DatabaseHealth(Database database, Clocks clocks) {
        this.clocks = clocks;
        outages = new RateLimitedLog(clocks);
        reads = new CircuitBreaker(() -> database.query("SELECT 1 FROM lobbies LIMIT 1", row -> true));
        writes = new CircuitBreaker(database::tryWriting);
    }

    public <T> T read(Call<T> call) throws Refusal {
        return guard(reads, call);
    }

    public <T> T write(Call<T> call) throws Refusal {
        return guard(writes, call);
    }

    /** A write of players' changes. Only one of these shows that an outage is over. */
    public <T> T commit(Call<T> call) throws Refusal {
        try {
            T result = write(call);
            commitFailedAt = NEVER;
            outages.resolve("The database stores again");
            return result;
        } catch (Refusal e) {
            commitFailedAt = clocks.now();
            throw e;
        }
    }

    /** Refuses during an outage. It is for work whose own failure should not count as one. */
    public void requireWritable() throws Refusal {
        require(writes);
    }

    /** A nearly full disk can take a probe's few bytes and still refuse a move. */
    boolean commitJustFailed() {
        return clocks.now() - commitFailedAt < REMEMBERED_MS;
    }

    private <T> T guard(CircuitBreaker breaker, Call<T> call) throws Refusal {
        require(breaker);
        try {
            return call.run();
        } catch (SQLException e) {
            // Most failures stop both, and a trial soon clears the one that works.
            reads.trip();
            writes.trip();
            outages.report("The database failed: " + StoreException.firstLine(e));
            throw Refusal.unavailable();
        }
    }

    private static void require(CircuitBreaker breaker) throws Refusal {
        if (!breaker.allowsWork()) {
            throw Refusal.unavailable();
        }
    }
}
