package noughts.server.store.housekeeping;

import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noughts.server.common.Code;
import noughts.server.store.database.Clocks;
import noughts.server.store.database.Cluster;
import noughts.server.store.database.Database;
import noughts.server.store.rows.Row.Encoded;
import noughts.server.store.rows.Write.MakerId;
import org.jspecify.annotations.Nullable;

/** Makes space by deleting an evictable row, preferring the addresses that have made most. For one thread at a time. */
final class Eviction {
    private static final int PAGE = 128;
    private static final int MOST_ROWS_SEARCHED = 16_000;
    private static final int MAKERS_COUNTED = 10;
    /** A search of several pages that found nothing isn't repeated for this long. */
    private static final long PAUSE_MS = 1000;
    /** Counting is slower with more rows, and the ranking then also changes more slowly, so it is done less often. */
    private static final int ROWS_FOR_EACH_MS_BETWEEN_COUNTS = 100;

    private static final String HEAVIEST_MAKERS = """
            SELECT maker, count(*), sum(count(*)) OVER () FROM lobbies
            WHERE maker IS NOT NULL GROUP BY maker ORDER BY 2 DESC LIMIT ?""";
    private static final String NEXT_PAGE = """
            SELECT code, kind, sweep_from, touched_at, stamp, parent, format, data FROM lobbies
            WHERE %s sweep_from >= ? AND (sweep_from > ? OR code > ?)
            ORDER BY sweep_from, code LIMIT ?""";

    private record Share(MakerId maker, long rows, long rowsOfAllMakers) {}

    private record Cursor(long date, String code) {
        static final Cursor FIRST = new Cursor(Long.MIN_VALUE, "");
    }

    private record Candidate(
            Cursor cursor,
            String kind,
            long touchedAt,
            long stamp,
            @Nullable String parent,
            Encoded content) {
        Code code() {
            return new Code(cursor.code());
        }
    }

    private final Database database;
    private final Clocks clocks;
    private final Cluster cluster;
    private final Map<MakerId, Search> searches = new HashMap<>();
    private final Search ofAnybody = new Search(null);
    private List<Share> heaviest = List.of();
    private long countAgainAt = Long.MIN_VALUE;

    Eviction(Database database, Cluster cluster, Clocks clocks) {
        this.database = database;
        this.cluster = cluster;
        this.clocks = clocks;
    }

    /** Whether nobody has made more of the stored rows than this maker, who has made over {@code fewestRows}. */
    boolean isHeaviest(MakerId maker, long fewestRows) throws SQLException {
        return heaviest().stream().limit(1).anyMatch(share -> share.maker().equals(maker) && share.rows() > fewestRows);
    }

    /** Returns whether it deleted one of this maker's rows. */
    boolean evictFrom(MakerId maker, List<EvictionPolicy> policies) throws SQLException {
        return searches.computeIfAbsent(maker, Search::new).evictOne(policies);
    }

    /** Returns whether it deleted a row. */
    boolean evictFromAnybody(List<EvictionPolicy> policies) throws SQLException {
        for (Share share : heaviest()) {
            if (evictFrom(share.maker(), policies)) {
                return true;
            }
        }
        return ofAnybody.evictOne(policies);
    }

    private List<Share> heaviest() throws SQLException {
        if (clocks.now() >= countAgainAt) {
            heaviest = database.slowQuery(
                    HEAVIEST_MAKERS,
                    row -> new Share(new MakerId(row.getLong(1)), row.getLong(2), row.getLong(3)),
                    MAKERS_COUNTED);
            long rows = heaviest.isEmpty() ? 0 : heaviest.get(0).rowsOfAllMakers();
            countAgainAt = clocks.now() + rows / ROWS_FOR_EACH_MS_BETWEEN_COUNTS;
            searches.keySet().retainAll(heaviest.stream().map(Share::maker).toList());
        }
        return heaviest;
    }

    private boolean evict(Candidate candidate, List<EvictionPolicy> policies) throws SQLException {
        Code code = candidate.code();
        if (policies.stream().anyMatch(policy -> policy.isLiveHere(code))
                || !isEvictable(candidate, policies)
                || isNeededByParent(candidate, policies)
                || isLiveElsewhere(code)) {
            return false;
        }
        // The stamp check protects a row that has changed since it was read.
        return database.update("DELETE FROM lobbies WHERE code = ? AND stamp = ?", code.value(), candidate.stamp())
                == 1;
    }

    /** False for a row that can't be read, since a newer version may know what it is. */
    private boolean isEvictable(Candidate candidate, List<EvictionPolicy> policies) {
        long untouchedMs = cluster.wallClock() - candidate.touchedAt();
        try {
            return policies.stream()
                    .anyMatch(policy -> policy.kind().equals(candidate.kind())
                            && policy.isEvictable(candidate.code(), candidate.content(), untouchedMs));
        } catch (RuntimeException unreadable) {
            return false;
        }
    }

    private boolean isNeededByParent(Candidate candidate, List<EvictionPolicy> policies) throws SQLException {
        String parent = candidate.parent();
        return parent != null
                && database.load(List.of(new Code(parent))).stream()
                        .anyMatch(
                                row -> policies.stream().anyMatch(policy -> policy.stillNeeds(row, candidate.code())));
    }

    private boolean isLiveElsewhere(Code code) throws SQLException {
        return database.load(List.of(code)).stream()
                .anyMatch(row -> !row.elsewhere().isEmpty());
    }

    /**
     * Goes through one maker's rows, or everybody's, from the oldest. It continues where it last stopped, since most of
     * the rows that it passed will never be evictable, and starts again at the end, since some will.
     */
    private final class Search {
        private final String query;
        private Cursor searched = Cursor.FIRST;
        private long pausedUntil = Long.MIN_VALUE;

        Search(@Nullable MakerId maker) {
            query = NEXT_PAGE.formatted(maker == null ? "" : "maker = " + maker.id() + " AND");
        }

        boolean evictOne(List<EvictionPolicy> policies) throws SQLException {
            if (clocks.now() < pausedUntil) {
                return false;
            }
            boolean fromFirst = searched.equals(Cursor.FIRST);
            int read = 0;
            while (read < MOST_ROWS_SEARCHED) {
                List<Candidate> page = nextPage();
                for (Candidate candidate : page) {
                    searched = candidate.cursor();
                    if (evict(candidate, policies)) {
                        return true;
                    }
                }
                read += page.size();
                if (page.size() < PAGE) {
                    searched = Cursor.FIRST;
                    if (fromFirst) {
                        break;
                    }
                    fromFirst = true;
                }
            }
            pausedUntil = clocks.now() + (read > PAGE ? PAUSE_MS : 0);
            return false;
        }

        private List<Candidate> nextPage() throws SQLException {
            return database.slowQuery(
                    query,
                    row -> new Candidate(
                            new Cursor(row.getLong("sweep_from"), row.getString("code")),
                            row.getString("kind"),
                            row.getLong("touched_at"),
                            row.getLong("stamp"),
                            row.getString("parent"),
                            new Encoded(row.getInt("format"), row.getString("data"))),
                    searched.date(),
                    searched.date(),
                    searched.code(),
                    PAGE);
        }
    }
}
