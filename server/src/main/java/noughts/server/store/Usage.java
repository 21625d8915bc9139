package noughts.server.store;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.HOURS;

import java.sql.SQLException;
import noughts.server.store.database.Database;
import noughts.server.store.database.Sql;

/**
 * How large a database is, and how much it is being used.
 *
 * @param lobbies without the tables of rooms
 */
public record Usage(long bytes, Counts lobbies, Counts tables, Counts rooms, long subscriptions) {
    private static final String COUNTS = """
            SELECT count(*), count(*) FILTER (WHERE touched_at > ?), count(*) FILTER (WHERE touched_at > ?),
                count(*) FILTER (WHERE touched_at > ?), coalesce(max(touched_at), 0)
            FROM lobbies l WHERE\s""";

    /**
     * How many rows of one kind there are, and how many of them changed in the last hour, day and week.
     *
     * @param lastChange in milliseconds since 1970, or 0 if there are none
     */
    public record Counts(long stored, long hour, long day, long week, long lastChange) {}

    static Usage of(Database database, long now) throws SQLException {
        return new Usage(
                database.sizeBytes(),
                count(database, "kind = 'lobby' AND parent IS NULL", now),
                count(database, "parent IS NOT NULL AND NOT " + Database.IS_ORPHAN, now),
                count(database, "kind = 'room'", now),
                database.slowQuery("SELECT count(*) FROM push_subscriptions", row -> row.getLong(1))
                        .get(0));
    }

    public long lastChange() {
        return Math.max(lobbies.lastChange(), Math.max(tables.lastChange(), rooms.lastChange()));
    }

    private static Counts count(Database database, String where, long now) throws SQLException {
        Sql.RowReader<Counts> reader =
                row -> new Counts(row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4), row.getLong(5));
        return database.slowQuery(
                        COUNTS + where, reader, now - HOURS.toMillis(1), now - DAYS.toMillis(1), now - DAYS.toMillis(7))
                .get(0);
    }
}
