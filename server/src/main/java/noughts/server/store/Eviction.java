package noughts.server.store;

import java.sql.SQLException;
import java.util.List;
import java.util.function.Predicate;
import noughts.server.lobby.Code;

/**
 * Makes room by deleting the oldest lobby in which nobody ever moved. A lobby that has been played in stays so, and the
 * search therefore goes on from where it last stopped. For one thread at a time.
 */
final class Eviction {
    private static final int PAGE = 64;
    /** A lobby is dated a moment before it is committed, so the newest ones are looked at again. */
    private static final long UNSETTLED_MS = 60_000;

    private static final String NEXT_PAGE = """
            SELECT code, sweep_from, stamp, format, data FROM lobbies
            WHERE sweep_from >= ? AND (sweep_from > ? OR code > ?) AND sweep_from <= ?
            ORDER BY sweep_from, code LIMIT ?""";

    private record Place(long date, String code) {}

    private record Candidate(Place place, long stamp, int format, String data) {
        Code code() {
            return new Code(place.code());
        }
    }

    private final Database database;
    private Place searched = new Place(Long.MIN_VALUE, "");

    Eviction(Database database) {
        this.database = database;
    }

    /** Returns whether it deleted a lobby. It gives up at the deadline, which is in {@link System#nanoTime}. */
    boolean evictOne(long today, Predicate<Code> isOpenHere, long deadline) throws SQLException {
        boolean evicted = search(today, isOpenHere, deadline);
        if (searched.date() > today - UNSETTLED_MS) {
            searched = new Place(today - UNSETTLED_MS, "");
        }
        return evicted;
    }

    private boolean search(long today, Predicate<Code> isOpenHere, long deadline) throws SQLException {
        List<Candidate> page;
        do {
            page = nextPage(today);
            for (Candidate candidate : page) {
                boolean evicted = isUnplayed(candidate) && evict(candidate, today, isOpenHere);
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
                        new Place(row.getLong(2), row.getString(1)), row.getLong(3), row.getInt(4), row.getString(5)),
                searched.date(),
                searched.date(),
                searched.code(),
                today,
                PAGE);
    }

    private static boolean isUnplayed(Candidate candidate) {
        try {
            return Format1.lobby(candidate.code(), candidate.format(), candidate.data())
                    .isUnplayed();
        } catch (RuntimeException unreadable) {
            // A newer version may know what it is.
            return false;
        }
    }

    private boolean evict(Candidate candidate, long today, Predicate<Code> isOpenHere) throws SQLException {
        String code = candidate.place().code();
        Row row = database.load(List.of(code)).get(code);
        if (isOpenHere.test(candidate.code())
                || (row != null && !row.elsewhere().isEmpty())) {
            // Somebody is waiting in it, so it goes to the back of the line.
            database.update("UPDATE lobbies SET touched_at = ?, sweep_from = ? WHERE code = ?", today, today, code);
            return false;
        }
        // The stamp saves a lobby that has had its first move since it was read.
        return database.update("DELETE FROM lobbies WHERE code = ? AND stamp = ?", code, candidate.stamp()) == 1;
    }
}
