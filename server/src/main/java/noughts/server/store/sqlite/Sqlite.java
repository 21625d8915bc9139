package noughts.server.store.sqlite;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noughts.server.common.Code;
import noughts.server.common.Presence;
import noughts.server.store.database.Database;
import noughts.server.store.database.Sql;
import noughts.server.store.database.StoreException;
import noughts.server.store.rows.Row;
import noughts.server.store.rows.Row.Encoded;
import noughts.server.store.rows.Write;
import noughts.server.store.rows.Write.EntryRow;
import noughts.server.store.rows.Write.NoticeRow;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteConnection;

/**
 * One node's own database. Writes, reads and slow queries each have a connection, so that none waits for another.
 * Whoever uses a connection holds its monitor.
 */
public final class Sqlite implements Database {
    private static final Logger LOG = LoggerFactory.getLogger(Sqlite.class);

    private static final String SELECT =
            "SELECT kind, stamp, format, data FROM lobbies l WHERE code = ? AND NOT " + IS_ORPHAN;
    private static final String INSERT = """
            INSERT INTO lobbies (stamp, touched_at, format, data, code, sweep_from, parent, maker, kind)
            SELECT ?1, ?2, ?3, ?4, ?5, ?2, parent, ?7, ?8 FROM (SELECT ?6 AS parent) l WHERE NOT %s
            ON CONFLICT DO NOTHING""".formatted(IS_ORPHAN);
    private static final String UPDATE =
            "UPDATE lobbies SET stamp = ?, touched_at = ?, format = ?, data = ? WHERE code = ? AND stamp = ?";
    private static final String APPEND = """
            INSERT INTO entries (code, kind, slot, seq, format, data) VALUES (?1, ?2, coalesce(
                (SELECT (slot + 1) % ?7 FROM entries WHERE code = ?1 AND kind = ?2 AND slot < ?7 ORDER BY seq DESC LIMIT 1),
                ?3), ?4, ?5, ?6)
            ON CONFLICT DO UPDATE SET seq = excluded.seq, format = excluded.format, data = excluded.data""";

    private static final String NOTIFY =
            "UPDATE push_subscriptions SET notice = ?, notice_stamp = ?, due_at = ? WHERE code = ? AND seat = ?";

    private final Connections file;
    private final Connection writer;
    private final Connection reader;
    private final Connection slowReader;
    private final Eraser eraser;
    /** The writer's statements, since the driver caches none. */
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    private Sqlite(Connections file) throws SQLException, IOException {
        this.file = file;
        writer = file.connect();
        // Otherwise the driver would try to begin and commit a transaction after each statement of a batch. SQLite
        // itself still commits a statement that is in no transaction.
        writer.unwrap(SQLiteConnection.class).getConnectionConfig().setAutoCommit(false);
        reader = file.connect();
        slowReader = file.connect();
        eraser = new Eraser(file.path(), writer, slowReader);
    }

    public static Sqlite open(Path path) throws StoreException {
        return on(SqliteFile.claim(path), path);
    }

    static Sqlite on(Connections file, Path path) throws StoreException {
        try {
            return new Sqlite(file);
        } catch (SQLException | IOException e) {
            closeOrWarn(file);
            throw new StoreException("can't write the database " + path, e);
        }
    }

    @Override
    public Set<Long> commit(List<Write> writes) throws SQLException {
        synchronized (writer) {
            try {
                var stored = new HashSet<Long>();
                run("BEGIN IMMEDIATE");
                for (Write write : writes) {
                    if (store(write)) {
                        stored.add(write.stamp());
                    }
                }
                run("COMMIT");
                return stored;
            } catch (SQLException e) {
                abandonTransaction(e);
                throw e;
            }
        }
    }

    private boolean store(Write write) throws SQLException {
        String code = write.code().value();
        Encoded content = write.content();
        int rows = write.expected() == Write.NEW
                ? run(
                        INSERT,
                        write.stamp(),
                        write.touchedAt(),
                        content.format(),
                        content.data(),
                        code,
                        write.origin().parentCode(),
                        write.origin().makerId(),
                        write.kind())
                : run(
                        UPDATE,
                        write.stamp(),
                        write.touchedAt(),
                        content.format(),
                        content.data(),
                        code,
                        write.expected());
        if (rows == 0) {
            return false;
        }
        EntryRow entry = write.entry();
        if (entry != null) {
            run(
                    APPEND,
                    code,
                    entry.ring().kind(),
                    entry.slot(),
                    entry.seq(),
                    entry.content().format(),
                    entry.content().data(),
                    entry.slotsToSearch());
        }
        for (NoticeRow notice : write.notices()) {
            run(NOTIFY, notice.kind(), write.stamp(), notice.dueAt(), code, notice.seat());
        }
        return true;
    }

    private int run(String sql, @Nullable Object... arguments) throws SQLException {
        PreparedStatement statement = prepared.get(sql);
        if (statement == null) {
            statement = writer.prepareStatement(sql);
            prepared.put(sql, statement);
        }
        return Sql.bind(statement, arguments).executeUpdate();
    }

    private void abandonTransaction(SQLException cause) {
        // The driver finalizes a statement that failed, so none of them can be trusted.
        prepared.values().forEach(Sqlite::closeOrWarn);
        prepared.clear();
        try {
            Sql.update(writer, "ROLLBACK");
        } catch (SQLException e) {
            // After most failures SQLite has rolled back by itself.
            cause.addSuppressed(e);
        }
    }

    @Override
    public List<Row> load(Collection<Code> codes) throws SQLException {
        return read(connection -> {
            var found = new ArrayList<Row>();
            try (PreparedStatement select = connection.prepareStatement(SELECT)) {
                for (Code code : codes) {
                    Sql.RowReader<Row> rowReader = row -> new Row(
                            code,
                            row.getString(1),
                            row.getLong(2),
                            new Encoded(row.getInt(3), row.getString(4)),
                            Presence.NOBODY);
                    found.addAll(Sql.rows(Sql.bind(select, code.value()).executeQuery(), rowReader));
                }
            }
            return found;
        });
    }

    @Override
    public int delete(Collection<Code> codes) throws SQLException {
        return update(
                "DELETE FROM lobbies WHERE code IN (" + Sql.placeholders(codes) + ")",
                codes.stream().map(Code::value).toArray());
    }

    @Override
    public void notifyPeers(Code code) {
        // There are none.
    }

    /** A number that changes whenever another process has written. */
    long dataVersion() throws SQLException {
        synchronized (writer) {
            return Sql.number(writer, "PRAGMA data_version");
        }
    }

    /** Lends the connection that reads. */
    public <T> T read(Sql.Work<T> work) throws SQLException {
        synchronized (reader) {
            return work.run(reader);
        }
    }

    @Override
    public <T> List<T> query(String sql, Sql.RowReader<T> rowReader, Object... arguments) throws SQLException {
        return read(connection -> Sql.query(connection, sql, rowReader, arguments));
    }

    @Override
    public <T> List<T> slowQuery(String sql, Sql.RowReader<T> rowReader, Object... arguments) throws SQLException {
        synchronized (slowReader) {
            return Sql.query(slowReader, sql, rowReader, arguments);
        }
    }

    @Override
    public int update(String sql, Object... arguments) throws SQLException {
        synchronized (writer) {
            return Sql.update(writer, sql, arguments);
        }
    }

    /** SQLite waits for a lock by sleeping, so asking afresh each time notices sooner that it is gone. */
    @Override
    public void tryWriting() throws SQLException {
        synchronized (writer) {
            BusyTimeout.during(writer, 0, connection -> Sql.update(connection, PROBE));
        }
    }

    /** The commit that fills the write-ahead log must otherwise copy it into the file. */
    @Override
    public void checkpoint() throws SQLException {
        synchronized (slowReader) {
            Sql.number(slowReader, "PRAGMA wal_checkpoint(PASSIVE)");
        }
    }

    @Override
    public void eraseDeleted() throws SQLException {
        try {
            eraser.erase();
        } catch (IOException e) {
            throw new SQLException("can't erase deleted text: " + StoreException.firstLine(e), e);
        }
    }

    @Override
    public long sizeBytes() throws SQLException {
        return read(connection ->
                Sql.number(connection, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"));
    }

    @Override
    public String skipLocked() {
        return "";
    }

    @Override
    public String blockDeletion() {
        return "";
    }

    @Override
    public void close() {
        synchronized (writer) {
            closeOrWarn(slowReader);
            closeOrWarn(reader);
            closeOrWarn(writer);
            closeOrWarn(eraser);
            closeOrWarn(file);
        }
    }

    private static void closeOrWarn(AutoCloseable resource) {
        try {
            resource.close();
        } catch (Exception e) {
            LOG.warn("Could not close the database cleanly: {}", StoreException.firstLine(e));
        }
    }

    /** Opens connections to one SQLite file. It is closed after them. */
    interface Connections extends Closeable {
        /** Where the file is, with no links left to follow. */
        Path path();

        Connection connect() throws SQLException;
    }
}
