package noughts.server.store.postgres;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import noughts.server.store.database.StoreException;
import noughts.server.store.sqlite.Sqlite;

/** Copies a SQLite file into PostgreSQL, whole or not at all. Rows go as they are, whatever their format. */
public final class Transfer {
    private static final int BATCH = 1000;

    private static final String LOBBIES =
            "SELECT code, stamp, touched_at, sweep_from, format, data, parent, maker, kind FROM lobbies";
    private static final String PUT_LOBBY = """
            INSERT INTO lobbies (code, stamp, touched_at, sweep_from, format, data, parent, maker, kind)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT DO NOTHING""";
    private static final String ENTRIES =
            "SELECT e.kind, slot, seq, e.format, e.data, code, stamp FROM entries e JOIN lobbies USING (code)";
    // The stamp check skips the history of a lobby that was copied before and has changed since.
    private static final String PUT_ENTRY = """
            INSERT INTO entries (code, kind, slot, seq, format, data)
            SELECT code, ?, ?, ?, ?, ? FROM lobbies WHERE code = ? AND stamp = ?
            ON CONFLICT DO NOTHING""";

    private static final String PUSH_KEY = "SELECT id, public_key, private_key FROM push_key";
    // A subscription works only with the key that it was made for, so PostgreSQL's key stays if it has any.
    private static final String PUT_PUSH_KEY = """
            INSERT INTO push_key (id, public_key, private_key) VALUES (?, ?, ?)
            ON CONFLICT (id) DO UPDATE SET public_key = excluded.public_key, private_key = excluded.private_key
            WHERE NOT EXISTS (SELECT FROM push_subscriptions)""";
    private static final String SUBSCRIPTION =
            "seat, endpoint, origin, p256dh, auth, language, contact, subscribed_at, notice, notice_stamp, due_at";
    private static final String SUBSCRIPTIONS =
            "SELECT " + SUBSCRIPTION + ", code, stamp FROM push_subscriptions JOIN lobbies USING (code)";
    private static final String PUT_SUBSCRIPTION = """
            INSERT INTO push_subscriptions (code, %s)
            SELECT code, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?::int8, ?::int8 FROM lobbies WHERE code = ? AND stamp = ?
            ON CONFLICT DO NOTHING""".formatted(SUBSCRIPTION);

    /** A lobby is skipped when PostgreSQL already has its code. */
    public record Counts(long copied, long skipped) {}

    private Transfer() {}

    public static Counts copy(Path file, String location) throws StoreException {
        PostgresUrl url = PostgresUrl.parse(location);
        if (!Files.isRegularFile(file)) {
            throw new StoreException("there is no file " + file);
        }
        try (Sqlite from = Sqlite.open(file);
                Postgres to = PostgresOpener.migrated(url)) {
            return from.read(source -> to.borrow(target -> {
                target.setNetworkTimeout(Runnable::run, 0);
                target.setAutoCommit(false);
                Counts lobbies = copyRows(source, LOBBIES, target, PUT_LOBBY);
                copyRows(source, ENTRIES, target, PUT_ENTRY);
                copyRows(source, PUSH_KEY, target, PUT_PUSH_KEY);
                copyRows(source, SUBSCRIPTIONS, target, PUT_SUBSCRIPTION);
                target.commit();
                return lobbies;
            }));
        } catch (SQLException e) {
            throw new StoreException("can't copy " + file + " to " + url, e);
        }
    }

    private static Counts copyRows(Connection source, String select, Connection target, String insert)
            throws SQLException {
        try (PreparedStatement reading = source.prepareStatement(select);
                ResultSet rows = reading.executeQuery();
                PreparedStatement writing = target.prepareStatement(insert)) {
            int columns = rows.getMetaData().getColumnCount();
            long read = 0;
            long written = 0;
            while (rows.next()) {
                for (int column = 1; column <= columns; column++) {
                    writing.setObject(column, rows.getObject(column));
                }
                writing.addBatch();
                if (++read % BATCH == 0) {
                    written += Arrays.stream(writing.executeBatch()).sum();
                }
            }
            written += Arrays.stream(writing.executeBatch()).sum();
            return new Counts(written, read - written);
        }
    }
}
