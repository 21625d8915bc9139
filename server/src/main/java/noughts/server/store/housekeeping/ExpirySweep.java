package noughts.server.store.housekeeping;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import noughts.server.store.database.Database;
import noughts.server.store.database.Sql;

/**
 * Deletes the rows that were last touched before a cutoff, in batches so small that no move waits long behind one.
 *
 * @param onDeleted is told how many each batch has deleted
 */
record ExpirySweep(Database database, long today, long cutoff, IntConsumer onDeleted) {
    private static final int MOST_LOBBIES = 32;
    /** A lobby's history can be 150 times the work of the lobby. */
    private static final int MOST_ROWS = 500;

    private static final String OLDEST = """
            SELECT code, touched_at, (SELECT count(*) FROM entries e WHERE e.code = l.code AND l.touched_at < ?)
            FROM lobbies l WHERE sweep_from < ? ORDER BY sweep_from LIMIT ?""";

    private record Candidate(String code, long touchedAt, int entries) {}

    /** Returns whether there may be more to delete. */
    boolean runBatch() throws SQLException {
        List<Candidate> oldest = database.slowQuery(
                OLDEST,
                row -> new Candidate(row.getString(1), row.getLong(2), row.getInt(3)),
                cutoff,
                cutoff,
                MOST_LOBBIES);
        if (oldest.isEmpty()) {
            return redate() > 0;
        }
        var expired = new ArrayList<String>();
        var touched = new ArrayList<String>();
        int rows = 0;
        for (Candidate candidate : oldest) {
            rows += 1 + candidate.entries();
            if (rows > MOST_ROWS && !expired.isEmpty()) {
                break;
            }
            (candidate.touchedAt() < cutoff ? expired : touched).add(candidate.code());
        }
        int deleted = change("DELETE FROM lobbies", "touched_at < ?", expired);
        onDeleted.accept(deleted);
        database.checkpoint();
        return deleted + change("UPDATE lobbies SET sweep_from = touched_at", "touched_at >= ?", touched) > 0;
    }

    /** The condition is checked again, since a move may have come after the rows were selected. */
    private int change(String statement, String condition, List<String> codes) throws SQLException {
        if (codes.isEmpty()) {
            return 0;
        }
        String sql = "%s WHERE code IN (SELECT code FROM lobbies WHERE code IN (%s) AND %s %s)"
                .formatted(statement, Sql.placeholders(codes), condition, database.skipLocked());
        return database.update(
                sql, Stream.concat(codes.stream(), Stream.of(cutoff)).toArray());
    }

    /** Lobbies dated by a clock that was far ahead would otherwise stay until that date. */
    private int redate() throws SQLException {
        return database.update(
                "UPDATE lobbies SET touched_at = ?, sweep_from = ? WHERE code IN"
                        + " (SELECT code FROM lobbies WHERE sweep_from > ? ORDER BY sweep_from LIMIT ? "
                        + database.skipLocked() + ")",
                today,
                today,
                today + Expiry.leapMs(today - cutoff),
                MOST_LOBBIES);
    }
}
