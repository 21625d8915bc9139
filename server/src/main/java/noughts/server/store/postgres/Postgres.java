package noughts.server.store.postgres;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.security.SecureRandom;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.IntFunction;
import javax.sql.DataSource;
import noughts.engine.Mark;
import noughts.server.common.Code;
import noughts.server.common.Presence;
import noughts.server.store.database.Database;
import noughts.server.store.database.Sql;
import noughts.server.store.rows.Row;
import noughts.server.store.rows.Row.Encoded;
import noughts.server.store.rows.Row.RowStatus;
import noughts.server.store.rows.Write;
import noughts.server.store.rows.Write.EntryRow;
import noughts.server.store.rows.Write.NoticeRow;
import org.postgresql.core.BaseConnection;

/** The database that the nodes of a cluster share. */
final class Postgres implements Database {
    static final String CHANNEL = "noughts";

    private static final int CONNECTIONS = 5;
    private static final long CONNECTION_WAIT_MS = 2000;
    private static final long VALIDATION_MS = 1000;

    // One statement, so that a paused node can't sit on locks in an open transaction. Rows are locked and inserted in
    // the order of their codes, so that nodes can't deadlock, and an insert doesn't wait for a row that it can see.
    private static final String COMMIT = """
            WITH writes AS (
                SELECT * FROM unnest(?::text[], ?::int8[], ?::int8[], ?::int8[], ?::int4[], ?::text[],
                                     ?::text[], ?::int4[], ?::int4[], ?::int8[], ?::int4[], ?::text[], ?::text[], ?::int8[],
                                     ?::text[])
                    AS w (code, expected, stamp, touched_at, format, data, kind, slot, search, seq, entry_format, entry,
                          parent, maker, row_kind)
            ), locked AS MATERIALIZED (
                SELECT code FROM lobbies WHERE code = ANY (ARRAY(SELECT code FROM writes))
                ORDER BY code FOR NO KEY UPDATE
            ), updated AS (
                UPDATE lobbies l SET stamp = w.stamp, touched_at = w.touched_at, format = w.format, data = w.data
                FROM writes w
                WHERE l.code = ANY (ARRAY(SELECT code FROM locked)) AND l.code = w.code AND l.stamp = w.expected
                RETURNING l.code, l.stamp
            ), inserted AS (
                INSERT INTO lobbies (code, stamp, touched_at, sweep_from, format, data, parent, maker, kind)
                SELECT code, stamp, touched_at, touched_at, format, data, parent, maker, row_kind FROM writes l
                WHERE expected = %d AND NOT EXISTS (SELECT FROM lobbies WHERE code = l.code) AND NOT %s
                ORDER BY code
                ON CONFLICT DO NOTHING
                RETURNING stamp
            ), appended AS (
                INSERT INTO entries (code, kind, slot, seq, format, data)
                SELECT code, kind, coalesce((
                    SELECT (e.slot + 1) %% w.search FROM entries e
                    WHERE e.code = w.code AND e.kind = w.kind AND e.slot < w.search ORDER BY e.seq DESC LIMIT 1
                ), slot), seq, entry_format, entry
                FROM writes w JOIN updated USING (code, stamp)
                WHERE kind IS NOT NULL
                ON CONFLICT (code, kind, slot)
                DO UPDATE SET seq = excluded.seq, format = excluded.format, data = excluded.data
            ), notified AS (
                UPDATE push_subscriptions s SET notice = n.kind, notice_stamp = n.stamp, due_at = n.due_at
                FROM unnest(?::int8[], ?::text[], ?::text[], ?::int8[]) AS n (stamp, seat, kind, due_at)
                JOIN updated USING (stamp)
                WHERE s.code = updated.code AND s.seat = n.seat
            )
            SELECT ARRAY(SELECT stamp FROM updated UNION ALL SELECT stamp FROM inserted),
                   (SELECT pg_notify('%s', ? || ' ' || string_agg(code, ' ')) FROM updated HAVING count(*) > 0)
            """.formatted(Write.NEW, IS_ORPHAN, CHANNEL);

    private static final String DELETE = """
            WITH deleted AS (
                DELETE FROM lobbies WHERE code = ANY (ARRAY(
                    SELECT code FROM lobbies WHERE code = ANY (?::text[]) ORDER BY code FOR UPDATE
                )) RETURNING code
            )
            SELECT count(*), pg_notify('%s', ? || ' ' || string_agg(code, ' ')) FROM deleted HAVING count(*) > 0
            """.formatted(CHANNEL);

    private static final String WITH_PRESENCE = """
            SELECT l.code, l.stamp, %s p.* FROM lobbies l, LATERAL (
                SELECT bool_or(x_online) AS x_online, bool_or(o_online) AS o_online, sum(watchers) AS watchers,
                    coalesce(string_agg(nullif(keys, ''), ' '), '') AS keys
                FROM presence JOIN nodes ON id = node
                WHERE code = l.code AND node <> ? AND lease_until > now()
            ) p WHERE l.code = ANY (?::text[]) AND NOT %s""";
    private static final String LOAD = WITH_PRESENCE.formatted("l.kind, l.format, l.data,", IS_ORPHAN);
    private static final String STATUSES = WITH_PRESENCE.formatted("", IS_ORPHAN);

    /** Names this run of this node, in its presence rows and its notifications. */
    final long node = new SecureRandom().nextLong(1, Long.MAX_VALUE);

    private final HikariDataSource pool;

    Postgres(DataSource source) throws SQLException {
        var config = new HikariConfig();
        config.setDataSource(source);
        config.setMaximumPoolSize(CONNECTIONS);
        // The pool takes its time limit for logging in from this, which needs many round trips.
        config.setConnectionTimeout(TimeUnit.SECONDS.toMillis(source.getLoginTimeout()));
        config.setValidationTimeout(VALIDATION_MS);
        config.setInitializationFailTimeout(-1);
        // At a stricter level, which a database can have as its default, losing a race would be an error.
        config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        pool = new HikariDataSource(config);
    }

    /** Shortens the wait for a connection after start-up, so that players learn of an outage quickly. */
    void beginServing() {
        pool.setConnectionTimeout(CONNECTION_WAIT_MS);
    }

    @Override
    public Set<Long> commit(List<Write> writes) throws SQLException {
        List<NoticeRow> notices =
                writes.stream().flatMap(write -> write.notices().stream()).toList();
        return execute(
                        COMMIT,
                        row -> Set.of((Long[]) row.getArray(1).getArray()),
                        writes.stream().map(write -> write.code().value()).toArray(String[]::new),
                        writes.stream().mapToLong(Write::expected).toArray(),
                        writes.stream().mapToLong(Write::stamp).toArray(),
                        writes.stream().mapToLong(Write::touchedAt).toArray(),
                        writes.stream()
                                .mapToInt(write -> write.content().format())
                                .toArray(),
                        writes.stream().map(write -> write.content().data()).toArray(String[]::new),
                        ofEntries(writes, entry -> entry.ring().kind(), String[]::new),
                        ofEntries(writes, EntryRow::slot, Integer[]::new),
                        ofEntries(writes, EntryRow::slotsToSearch, Integer[]::new),
                        ofEntries(writes, EntryRow::seq, Long[]::new),
                        ofEntries(writes, entry -> entry.content().format(), Integer[]::new),
                        ofEntries(writes, entry -> entry.content().data(), String[]::new),
                        writes.stream()
                                .map(write -> write.origin().parentCode())
                                .toArray(String[]::new),
                        writes.stream().map(write -> write.origin().makerId()).toArray(Long[]::new),
                        writes.stream().map(Write::kind).toArray(String[]::new),
                        writes.stream()
                                .flatMap(write -> write.notices().stream().map(notice -> write.stamp()))
                                .toArray(Long[]::new),
                        notices.stream().map(NoticeRow::seat).toArray(String[]::new),
                        notices.stream().map(NoticeRow::kind).toArray(String[]::new),
                        notices.stream().mapToLong(NoticeRow::dueAt).toArray(),
                        Long.toString(node))
                .get(0);
    }

    private static <T> T[] ofEntries(List<Write> writes, Function<EntryRow, T> column, IntFunction<T[]> array) {
        return writes.stream()
                .map(Write::entry)
                .map(entry -> entry == null ? null : column.apply(entry))
                .toArray(array);
    }

    @Override
    public List<Row> load(Collection<Code> codes) throws SQLException {
        Sql.RowReader<Row> reader = row -> new Row(
                new Code(row.getString("code")),
                row.getString("kind"),
                row.getLong("stamp"),
                new Encoded(row.getInt("format"), row.getString("data")),
                presence(row));
        return query(LOAD, reader, node, values(codes));
    }

    @Override
    public int delete(Collection<Code> codes) throws SQLException {
        List<Integer> deleted = execute(DELETE, row -> row.getInt(1), values(codes), Long.toString(node));
        return deleted.isEmpty() ? 0 : deleted.get(0);
    }

    @Override
    public void notifyPeers(Code code) throws SQLException {
        execute("SELECT pg_notify(?, ?)", row -> true, CHANNEL, node + " " + code);
    }

    List<RowStatus> statuses(Collection<Code> codes) throws SQLException {
        Sql.RowReader<RowStatus> reader =
                row -> new RowStatus(new Code(row.getString("code")), row.getLong("stamp"), presence(row));
        return query(STATUSES, reader, node, values(codes));
    }

    private static String[] values(Collection<Code> codes) {
        return codes.stream().map(Code::value).toArray(String[]::new);
    }

    private static Presence presence(ResultSet row) throws SQLException {
        var online = EnumSet.noneOf(Mark.class);
        if (row.getBoolean("x_online")) {
            online.add(Mark.X);
        }
        if (row.getBoolean("o_online")) {
            online.add(Mark.O);
        }
        String keys = row.getString("keys");
        return new Presence(
                online, row.getInt("watchers"), keys.isEmpty() ? Set.of() : Set.copyOf(List.of(keys.split(" "))));
    }

    /** Lends a bare connection, on which nothing is sure to be durable. */
    <T> T borrow(Sql.Work<T> work) throws SQLException {
        try (Connection connection = pool.getConnection()) {
            // A pooler can give us a connection that has run LISTEN, and the driver buffers notifications until they
            // are read.
            connection.unwrap(BaseConnection.class).getQueryExecutor().getNotifications();
            return work.run(connection);
        }
    }

    @Override
    public <T> List<T> query(String sql, Sql.RowReader<T> reader, Object... arguments) throws SQLException {
        return execute(sql, reader, arguments);
    }

    /** Runs a statement that gives rows, and that may also write or notify. */
    <T> List<T> execute(String sql, Sql.RowReader<T> reader, Object... arguments) throws SQLException {
        return borrow(connection -> DurableStatements.run(
                connection, sql, executed -> Sql.rows(executed.getResultSet(), reader), arguments));
    }

    @Override
    public <T> List<T> slowQuery(String sql, Sql.RowReader<T> reader, Object... arguments) throws SQLException {
        return query(sql, reader, arguments);
    }

    @Override
    public int update(String sql, Object... arguments) throws SQLException {
        return borrow(connection -> DurableStatements.run(connection, sql, Statement::getUpdateCount, arguments));
    }

    @Override
    public void tryWriting() throws SQLException {
        // An empty commit waits for the same table locks as any other.
        commit(List.of());
        update(PROBE);
    }

    @Override
    public void checkpoint() {
        // PostgreSQL has processes of its own for that.
    }

    @Override
    public void eraseDeleted() {
        // Only the database's administrator can do that, with VACUUM FULL.
    }

    @Override
    public long sizeBytes() throws SQLException {
        return query("SELECT pg_database_size(current_database())", row -> row.getLong(1))
                .get(0);
    }

    @Override
    public String skipLocked() {
        return "FOR UPDATE SKIP LOCKED";
    }

    @Override
    public String blockDeletion() {
        return "FOR KEY SHARE";
    }

    @Override
    public void close() {
        pool.close();
    }
}
