package noughts.server.store;

import java.sql.SQLException;
import java.util.List;
import noughts.server.common.Code;

/**
 * Makes room by deleting the oldest row that was never used. One that has been used stays so, and the search therefore
 * goes on from where it last stopped. For one thread at a time.
 */
final class Eviction {
    private static final int PAGE = 64;
    /** A row is dated a moment before it is committed, so the newest ones are looked at again. */
    private static final long UNSETTLED_MS = 60_000;

    private static final String NEXT_PAGE = """
            SELECT code, sweep_from, stamp, format, data FROM lobbies
            WHERE sweep_from >= ? AND (sweep_from > ? OR code > ?) AND sweep_from <= ?
            ORDER BY sweep_from, code LIMIT ?""";

    private record Place(long date, String code) {}

    private record Candidate(Place place, long stamp, Encoded content) {
        Code code() {
            return new Code(place.code());
        }
    }

    private final Database database;
    private Place searched = new Place(Long.MIN_VALUE, "");

    Eviction(Database database) {
        this.database = database;
    }

    /** Returns whether it deleted a row. It gives up at the deadline, which is in {@link System#nanoTime}. */
    boolean evictOne(long today, Upkeep.Disposal disposal, long deadline) throws SQLException {
        boolean evicted = search(today, disposal, deadline);
        if (searched.date() > today - UNSETTLED_MS) {
            searched = new Place(today - UNSETTLED_MS, "");
        }
        return evicted;
    }

    private boolean search(long today, Upkeep.Disposal disposal, long deadline) throws SQLException {
        List<Candidate> page;
        do {
            page = nextPage(today);
            for (Candidate candidate : page) {
                boolean evicted = disposal.wasNeverUsed(candidate.code(), candidate.content())
                        && evict(candidate, today, disposal);
                searched = candidate.place();
                if (evicted) {
                    return true;
                }
            }
        } while (page.size() == PAGE && System.nanoTime() - deadline < 0);
        return false;
    }

    private List<Candidate> nextPage(long today) throws SQLException {
        return database.survey(
                NEXT_PAGE,
                row -> new Candidate(
                        new Place(row.getLong(2), row.getString(1)),
                        row.getLong(3),
                        new Encoded(row.getInt(4), row.getString(5))),
                searched.date(),
                searched.date(),
                searched.code(),
                today,
                PAGE);
    }

    private boolean evict(Candidate candidate, long today, Upkeep.Disposal disposal) throws SQLException {
        String code = candidate.place().code();
        boolean openElsewhere = database.load(List.of(candidate.code())).stream()
                .anyMatch(row -> !row.elsewhere().isEmpty());
        if (openElsewhere || disposal.isOpenHere(candidate.code())) {
            // Somebody is waiting in it, so it goes to the back of the line.
            database.update("UPDATE lobbies SET touched_at = ?, sweep_from = ? WHERE code = ?", today, today, code);
            return false;
        }
        // The stamp saves a row that has been used since it was read.
        return database.update("DELETE FROM lobbies WHERE code = ? AND stamp = ?", code, candidate.stamp()) == 1;
    }
}
