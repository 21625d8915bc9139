package noughts.server.store.housekeeping;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import noughts.server.common.Code;
import noughts.server.store.database.Database;
import noughts.server.store.database.Sql;
import org.jspecify.annotations.Nullable;

/** Deletes the rows whose parent has gone, in batches so small that no move waits long behind one. */
final class OrphanCleanup {
    private static final int ROWS_AT_ONCE = 64;
    private static final int PARENTS_AT_ONCE = 1000;

    /** It jumps through the index from one parent to the next, however many rows each has. */
    private static final String NEXT_PARENTS = """
            WITH RECURSIVE parents (parent, number) AS (
                SELECT min(parent), 1 FROM lobbies WHERE parent > ?
                UNION ALL
                SELECT (SELECT min(parent) FROM lobbies WHERE parent > parents.parent), number + 1
                FROM parents WHERE parent IS NOT NULL AND number < ?
            )
            SELECT parent, %s FROM parents l WHERE parent IS NOT NULL ORDER BY number""".formatted(Database.IS_ORPHAN);

    private record Parent(String code, boolean gone) {}

    private final Database database;
    private final IntConsumer onDeleted;
    private final List<String> goneParents = new ArrayList<>();
    /** The last parent that the search has seen, or null if it is over. */
    private @Nullable String searched;

    private OrphanCleanup(Database database, IntConsumer onDeleted) {
        this.database = database;
        this.onDeleted = onDeleted;
    }

    /** For the children of one parent. {@code onDeleted} is told how many each batch has deleted. */
    static OrphanCleanup of(Code parent, Database database, IntConsumer onDeleted) {
        var orphans = new OrphanCleanup(database, onDeleted);
        orphans.goneParents.add(parent.value());
        return orphans;
    }

    /** For the children of every deleted parent. */
    static OrphanCleanup all(Database database, IntConsumer onDeleted) {
        var orphans = new OrphanCleanup(database, onDeleted);
        orphans.searched = "";
        return orphans;
    }

    /** Returns whether there may be more to delete. */
    boolean runBatch() throws SQLException {
        if (!goneParents.isEmpty()) {
            deleteSome();
        } else if (searched != null) {
            searchAfter(searched);
        }
        return !goneParents.isEmpty() || searched != null;
    }

    private void searchAfter(String last) throws SQLException {
        List<Parent> parents = database.slowQuery(
                NEXT_PARENTS, row -> new Parent(row.getString(1), row.getBoolean(2)), last, PARENTS_AT_ONCE);
        parents.stream().filter(Parent::gone).forEach(parent -> goneParents.add(parent.code()));
        searched = parents.size() < PARENTS_AT_ONCE
                ? null
                : parents.get(parents.size() - 1).code();
    }

    private void deleteSome() throws SQLException {
        List<String> parents = goneParents.subList(0, Math.min(ROWS_AT_ONCE, goneParents.size()));
        int deleted = database.update(
                "DELETE FROM lobbies WHERE code IN (SELECT code FROM lobbies l WHERE parent IN (%s) AND %s LIMIT %s %s)"
                        .formatted(Sql.placeholders(parents), Database.IS_ORPHAN, ROWS_AT_ONCE, database.skipLocked()),
                parents.toArray());
        onDeleted.accept(deleted);
        if (deleted < ROWS_AT_ONCE) {
            parents.clear();
        } else {
            database.checkpoint();
        }
    }
}
