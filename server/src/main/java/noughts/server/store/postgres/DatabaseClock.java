package noughts.server.store.postgres;

import java.sql.SQLException;
import noughts.server.store.database.Clocks;
import noughts.server.store.database.Sql;

/** PostgreSQL's time, which all nodes use, so that a node with a wrong clock can't make a player lose on time. */
final class DatabaseClock {
    private static final long LEAP_MS = 2000;

    private final Postgres database;
    private final Clocks local;
    private volatile long offset;

    DatabaseClock(Postgres database, Clocks local) {
        this.database = database;
        this.local = local;
    }

    long now() {
        return local.now() + offset;
    }

    /** Compares the clocks, and returns whether the database's has leapt. For one thread at a time. */
    boolean synchronize() throws SQLException {
        return database.borrow(connection -> {
            long before = local.now();
            long theirs = Sql.number(connection, "SELECT (extract(epoch FROM clock_timestamp()) * 1000)::int8");
            long after = local.now();
            // A slow answer is imprecise, so the offset moves only as far as it is shown to be wrong.
            long corrected = Math.max(theirs - after, Math.min(offset, theirs - before));
            boolean leapt = Math.abs(corrected - offset) > LEAP_MS;
            offset = corrected;
            return leapt;
        });
    }
}
