package noughts.server.store;

import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import noughts.engine.Mark;
import noughts.server.lobby.Code;
import noughts.server.lobby.Presence;

/** This node's presence rows, and the lease without which they don't count. For one thread at a time. */
final class Lease {
    private static final int SECONDS = 8;
    /** A slower answer says too little about the database's clock. */
    private static final long PROMPT_MS = 250;

    private static final String RENEW = """
            UPDATE nodes SET lease_until = now() + interval '%d seconds' WHERE id = ?""".formatted(SECONDS);
    private static final String CLEAR = """
            DELETE FROM nodes WHERE id IN (
                SELECT id FROM nodes WHERE lease_until < now() - interval '10 minutes' FOR UPDATE SKIP LOCKED)""";
    private static final String PUBLISH = """
            WITH here AS (
                SELECT *, x OR o OR watchers > 0 AS anybody
                FROM unnest(?::text[], ?::bool[], ?::bool[], ?::int4[]) AS h (code, x, o, watchers)
            ), emptied AS (
                DELETE FROM presence WHERE node = ? AND code = ANY (ARRAY(SELECT code FROM here WHERE NOT anybody))
            ), filled AS (
                INSERT INTO presence (code, node, x_online, o_online, watchers)
                SELECT code, ?, x, o, watchers FROM here WHERE anybody
                ON CONFLICT (code, node) DO UPDATE
                SET x_online = excluded.x_online, o_online = excluded.o_online, watchers = excluded.watchers
            )
            SELECT pg_notify('%s', ? || ' ' || string_agg(code, ' ')) FROM here""".formatted(Postgres.CHANNEL);

    private final Postgres database;
    private final LongSupplier clock;
    private volatile long skew;
    private boolean synced;

    Lease(Postgres database, LongSupplier clock) {
        this.database = database;
        this.clock = clock;
    }

    /** The database's time, so that a node with a wrong clock forfeits nobody. */
    long now() {
        return clock.getAsLong() + skew;
    }

    /** Extends the lease, or takes one. Returns whether this node's rows are sure to have survived. */
    boolean renew() throws SQLException {
        syncClock();
        if (database.update(RENEW, database.node) == 1) {
            return true;
        }
        database.update(CLEAR);
        database.update("INSERT INTO nodes VALUES (?, now()) ON CONFLICT DO NOTHING", database.node);
        database.update(RENEW, database.node);
        return false;
    }

    List<Code> published() throws SQLException {
        return database.read(connection -> Sql.query(
                connection,
                "SELECT code FROM presence WHERE node = ?",
                row -> new Code(row.getString(1)),
                database.node));
    }

    void publish(Map<Code, Presence> changes) throws SQLException {
        Collection<Presence> here = changes.values();
        database.read(connection -> Sql.query(
                connection,
                PUBLISH,
                row -> true,
                changes.keySet().stream().map(Code::value).toArray(String[]::new),
                here.stream().map(each -> each.online().contains(Mark.X)).toArray(Boolean[]::new),
                here.stream().map(each -> each.online().contains(Mark.O)).toArray(Boolean[]::new),
                here.stream().mapToInt(Presence::watchers).toArray(),
                database.node,
                database.node,
                Long.toString(database.node)));
    }

    void release() throws SQLException {
        database.update("DELETE FROM nodes WHERE id = ?", database.node);
    }

    private void syncClock() throws SQLException {
        skew = database.read(connection -> {
            long before = clock.getAsLong();
            long theirs = Sql.number(connection, "SELECT (extract(epoch FROM clock_timestamp()) * 1000)::int8");
            long after = clock.getAsLong();
            return synced && after - before > PROMPT_MS ? skew : theirs - (before + after) / 2;
        });
        synced = true;
    }
}
