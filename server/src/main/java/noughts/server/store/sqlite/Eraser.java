package noughts.server.store.sqlite;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import noughts.server.store.database.Sql;

/**
 * Removes the copies of deleted text that {@code secure_delete} leaves: old pages in the write-ahead log, and rows that
 * SQLite moved out of a page before they were deleted. Emptying the log also gives its disk space back. For one thread at
 * a time.
 */
final class Eraser implements Closeable {
    /** Moves wait too while the log waits for a reader. */
    private static final int READER_WAIT_MS = 20;

    private static final int PAGES_AT_ONCE = 1000;
    private static final long NEVER = -1;

    private final Path log;
    private final Connection writer;
    private final Connection surveyor;
    private final PageGaps gaps;
    private long erasedVersion = NEVER;

    Eraser(Path database, Connection writer, Connection surveyor) throws IOException, SQLException {
        this.writer = writer;
        this.surveyor = surveyor;
        log = Path.of(database + "-wal");
        int pageBytes = (int) Sql.number(surveyor, "PRAGMA page_size");
        gaps = new PageGaps(database, pageBytes);
    }

    /** Does nothing if nothing has been written. While another program reads an old state, it leaves the rest for later. */
    void erase() throws SQLException, IOException {
        long version;
        synchronized (surveyor) {
            if (dataVersion() == erasedVersion) {
                return;
            }
            // Most of the log is copied while moves go on.
            Sql.number(surveyor, "PRAGMA wal_checkpoint(PASSIVE)");
            synchronized (writer) {
                if (!emptyLog()) {
                    return;
                }
                version = dataVersion();
            }
        }
        List<Long> pages = gaps.findUnclean();
        for (int from = 0; from < pages.size(); from += PAGES_AT_ONCE) {
            if (!clean(pages.subList(from, Math.min(from + PAGES_AT_ONCE, pages.size())))) {
                return;
            }
            gaps.sync();
        }
        erasedVersion = version;
    }

    /** With the write lock held and the log empty, the file has every page as it stands, and no process changes one. */
    private boolean clean(List<Long> pages) throws SQLException, IOException {
        synchronized (surveyor) {
            Sql.number(surveyor, "PRAGMA wal_checkpoint(PASSIVE)");
            synchronized (writer) {
                if (!emptyLog()) {
                    return false;
                }
                Sql.update(writer, "BEGIN IMMEDIATE");
                try {
                    if (Files.size(log) > 0) {
                        return false;
                    }
                    gaps.clean(pages);
                    return true;
                } finally {
                    Sql.update(writer, "ROLLBACK");
                    // The writer would otherwise put its cached copies of those pages back.
                    Sql.update(writer, "PRAGMA shrink_memory");
                }
            }
        }
    }

    private boolean emptyLog() throws SQLException {
        return BusyTimeout.during(
                writer, READER_WAIT_MS, connection -> Sql.number(connection, "PRAGMA wal_checkpoint(TRUNCATE)") == 0);
    }

    /** It changes whenever the writer or another process commits. */
    private long dataVersion() throws SQLException {
        return Sql.number(surveyor, "PRAGMA data_version");
    }

    @Override
    public void close() throws IOException {
        gaps.close();
    }
}
