package noughts.server.store.postgres;

import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import noughts.engine.Mark;
import noughts.server.common.Code;
import noughts.server.common.Presence;

/** This node's presence rows, and the lease without which they don't count. For one thread at a time. */
final class Lease {
    private static final int SECONDS = 8;

    private static final String RENEW = """
            UPDATE nodes SET lease_until = now() + interval '%d seconds' WHERE id = ?""".formatted(SECONDS);
    private static final String CLEAR = """
            DELETE FROM nodes WHERE id IN (
                SELECT id FROM nodes WHERE lease_until < now() - interval '10 minutes' FOR UPDATE SKIP LOCKED)""";
    private static final String PUBLISH = """
            WITH here AS (
                SELECT *, x OR o OR watchers > 0 AS anybody
                FROM unnest(?::text[], ?::bool[], ?::bool[], ?::int4[], ?::text[]) AS h (code, x, o, watchers, keys)
            ), emptied AS (
                DELETE FROM presence WHERE node = ? AND code = ANY (ARRAY(SELECT code FROM here WHERE NOT anybody))
            ), filled AS (
                INSERT INTO presence (code, node, x_online, o_online, watchers, keys)
                SELECT code, ?, x, o, watchers, keys FROM here WHERE anybody
                ON CONFLICT (code, node) DO UPDATE
                SET x_online = excluded.x_online, o_online = excluded.o_online, watchers = excluded.watchers,
                    keys = excluded.keys
            )
            SELECT pg_notify('%s', ? || ' ' || string_agg(code, ' ')) FROM here""".formatted(Postgres.CHANNEL);

    private final Postgres database;

    Lease(Postgres database) {
        this.database = database;
    }

    /** Extends the lease, or takes one. Returns whether this node's rows are sure to have survived. */
    boolean renew() throws SQLException {
        if (database.update(RENEW, database.node) == 1) {
            return true;
        }
        database.update(CLEAR);
        database.update("INSERT INTO nodes VALUES (?, now()) ON CONFLICT DO NOTHING", database.node);
        database.update(RENEW, database.node);
        return false;
    }

    List<Code> published() throws SQLException {
        return database.query(
                "SELECT code FROM presence WHERE node = ?", row -> new Code(row.getString(1)), database.node);
    }

    void publish(Map<Code, Presence> changes) throws SQLException {
        Collection<Presence> here = changes.values();
        database.execute(
                PUBLISH,
                row -> true,
                changes.keySet().stream().map(Code::value).toArray(String[]::new),
                here.stream().map(each -> each.online().contains(Mark.X)).toArray(Boolean[]::new),
                here.stream().map(each -> each.online().contains(Mark.O)).toArray(Boolean[]::new),
                here.stream().mapToInt(Presence::watchers).toArray(),
                here.stream().map(each -> String.join(" ", each.keys())).toArray(String[]::new),
                database.node,
                database.node,
                Long.toString(database.node));
    }

    void release() throws SQLException {
        database.update("DELETE FROM nodes WHERE id = ?", database.node);
    }
}
