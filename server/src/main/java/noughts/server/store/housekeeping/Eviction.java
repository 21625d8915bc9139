package noughts.server.store.housekeeping;

import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noughts.server.common.Code;
import noughts.server.store.database.Clocks;
import noughts.server.store.database.Cluster;
import noughts.server.store.database.Database;
import noughts.server.store.rows.Encoded;
import noughts.server.store.rows.MakerMark;
import org.jspecify.annotations.Nullable;

/** Makes room by deleting a spare row, and takes it from whoever has made most. For one thread at a time. */
final class Eviction {
    private static final int PAGE = 128;
    private static final int MOST_ROWS_SEARCHED = 16_000;
    private static final int MAKERS_COUNTED = 10;
    /** A search of several pages that found nothing isn't repeated for this long. */
    private static final long REST_MS = 1000;
    /** Counting takes longer in a larger store, where the counts also change more slowly. */
    private static final int ROWS_FOR_EACH_MS_BETWEEN_COUNTS = 100;

    private static final String HEAVIEST_MAKERS =
            "SELECT maker, count(*) FROM lobbies WHERE maker IS NOT NULL GROUP BY maker ORDER BY 2 DESC LIMIT ?";
    private static final String NEXT_PAGE = """
            SELECT code, kind, sweep_from, touched_at, stamp, parent, format, data FROM lobbies
            WHERE %s sweep_from >= ? AND (sweep_from > ? OR code > ?)
            ORDER BY sweep_from, code LIMIT ?""";

    private record Share(MakerMark maker, long rows) {}

    private record Place(long date, String code) {
        static final Place FIRST = new Place(Long.MIN_VALUE, "");
    }

    private record Candidate(
            Place place,
            String kind,
            long touchedAt,
            long stamp,
            @Nullable String parent,
            Encoded content) {
        Code code() {
            return new Code(place.code());
        }
    }

    private final Database database;
    private final Clocks clocks;
    private final Cluster cluster;
    private final Map<MakerMark, Search> searches = new HashMap<>();
    private final Search ofAnybody = new Search(null);
    private List<Share> heaviest = List.of();
    private long countAgainAt = Long.MIN_VALUE;

    Eviction(Database database, Cluster cluster, Clocks clocks) {
        this.database = database;
        this.cluster = cluster;
        this.clocks = clocks;
    }

    /** Whether nobody has made more of the stored rows than this maker, who has made over {@code fewestRows}. */
    boolean isHeaviest(MakerMark maker, long fewestRows) throws SQLException {
        return heaviest().stream().limit(1).anyMatch(share -> share.maker().equals(maker) && share.rows() > fewestRows);
    }

    /** Returns whether it deleted one of this maker's rows. */
    boolean evictFrom(MakerMark maker, List<EvictionPolicy> kinds) throws SQLException {
        return searches.computeIfAbsent(maker, Search::new).evictOne(kinds);
    }

    /** Returns whether it deleted a row. */
    boolean evictFromAnybody(List<EvictionPolicy> kinds) throws SQLException {
        for (Share share : heaviest()) {
            if (evictFrom(share.maker(), kinds)) {
                return true;
            }
        }
        return ofAnybody.evictOne(kinds);
    }

    private List<Share> heaviest() throws SQLException {
        if (clocks.now() >= countAgainAt) {
            heaviest = database.survey(
                    HEAVIEST_MAKERS, row -> new Share(new MakerMark(row.getLong(1)), row.getLong(2)), MAKERS_COUNTED);
            long rows = database.survey("SELECT count(*) FROM lobbies", row -> row.getLong(1))
                    .get(0);
            countAgainAt = clocks.now() + rows / ROWS_FOR_EACH_MS_BETWEEN_COUNTS;
            searches.keySet().retainAll(heaviest.stream().map(Share::maker).toList());
        }
        return heaviest;
    }

    private boolean evict(Candidate candidate, List<EvictionPolicy> kinds) throws SQLException {
        Code code = candidate.code();
        long untouchedMs = cluster.wallClock() - candidate.touchedAt();
        if (kinds.stream().anyMatch(kind -> kind.isOpenHere(code))
                || kinds.stream()
                        .noneMatch(kind -> kind.kind().equals(candidate.kind())
                                && kind.isSpare(code, candidate.content(), untouchedMs))
                || isNeededByParent(candidate, kinds)
                || isOpenElsewhere(code)) {
            return false;
        }
        // The stamp saves a row that has been used since it was read.
        return database.update("DELETE FROM lobbies WHERE code = ? AND stamp = ?", code.value(), candidate.stamp())
                == 1;
    }

    private boolean isNeededByParent(Candidate candidate, List<EvictionPolicy> kinds) throws SQLException {
        String parent = candidate.parent();
        return parent != null
                && database.load(List.of(new Code(parent))).stream()
                        .anyMatch(row -> kinds.stream().anyMatch(kind -> kind.stillNeeds(row, candidate.code())));
    }

    private boolean isOpenElsewhere(Code code) throws SQLException {
        return database.load(List.of(code)).stream()
                .anyMatch(row -> !row.elsewhere().isEmpty());
    }

    /**
     * Goes through one maker's rows, or everybody's, from the oldest. It goes on from where it last stopped, since most of
     * the rows that it passed will never be spare, and starts again at the end, since some will.
     */
    private final class Search {
        private final String query;
        private Place searched = Place.FIRST;
        private long restsUntil = Long.MIN_VALUE;

        Search(@Nullable MakerMark maker) {
            query = NEXT_PAGE.formatted(maker == null ? "" : "maker = " + maker.id() + " AND");
        }

        boolean evictOne(List<EvictionPolicy> kinds) throws SQLException {
            if (clocks.now() < restsUntil) {
                return false;
            }
            boolean fromFirst = searched.equals(Place.FIRST);
            int read = 0;
            while (read < MOST_ROWS_SEARCHED) {
                List<Candidate> page = nextPage();
                for (Candidate candidate : page) {
                    searched = candidate.place();
                    if (evict(candidate, kinds)) {
                        return true;
                    }
                }
                read += page.size();
                if (page.size() < PAGE) {
                    searched = Place.FIRST;
                    if (fromFirst) {
                        break;
                    }
                    fromFirst = true;
                }
            }
            restsUntil = clocks.now() + (read > PAGE ? REST_MS : 0);
            return false;
        }

        private List<Candidate> nextPage() throws SQLException {
            return database.survey(
                    query,
                    row -> new Candidate(
                            new Place(row.getLong("sweep_from"), row.getString("code")),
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
