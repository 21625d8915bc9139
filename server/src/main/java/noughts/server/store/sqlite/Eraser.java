package noughts.server.store.sqlite;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import noughts.server.store.database.Sql;

/**
 * Removes the copies of deleted text that {@code secure_delete} leaves: old pages in the write-ahead log, and rows that
 * SQLite moved out of a page before they were deleted. Emptying the log also gives its disk space back. For one thread at
 * a time.
 */
final class Eraser implements Closeable {
    /** Short, since moves are blocked while the checkpoint waits for a reader. */
    private static final int READER_WAIT_MS = 20;

    private static final int PAGES_AT_ONCE = 1000;
    private static final long NEVER = -1;

    private interface Work<T> {
        T run() throws SQLException, IOException;
    }

    private final Path log;
    private final Connection writer;
    private final Connection slowReader;
    private final PageGaps gaps;
    private long erasedVersion = NEVER;

    Eraser(Path database, Connection writer, Connection slowReader) throws IOException, SQLException {
        this.writer = writer;
        this.slowReader = slowReader;
        log = Path.of(database + "-wal");
        int pageBytes = (int) Sql.number(slowReader, "PRAGMA page_size");
        gaps = new PageGaps(database, pageBytes);
    }

    /** Does nothing if nothing has been written. While another program reads an old state, it leaves the rest for later. */
    void erase() throws SQLException, IOException {
        if (dataVersion() == erasedVersion) {
            return;
        }
        Long version = withEmptyLog(this::dataVersion).orElse(null);
        if (version == null) {
            return;
        }
        List<Long> pages = gaps.findUnclean();
        for (int from = 0; from < pages.size(); from += PAGES_AT_ONCE) {
            List<Long> some = pages.subList(from, Math.min(from + PAGES_AT_ONCE, pages.size()));
            if (!withEmptyLog(() -> clean(some)).orElse(false)) {
                return;
            }
            gaps.sync();
        }
        erasedVersion = version;
    }

    /** With the write lock held and the log empty, every page in the file is current and can't change. */
    private boolean clean(List<Long> pages) throws SQLException, IOException {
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

    /** Empties the log, and does the work before this process can write again. Empty if a reader needs the log. */
    private <T> Optional<T> withEmptyLog(Work<T> work) throws SQLException, IOException {
        synchronized (slowReader) {
            // Copies most of the log without blocking moves.
            Sql.number(slowReader, "PRAGMA wal_checkpoint(PASSIVE)");
            synchronized (writer) {
                return emptyLog() ? Optional.of(work.run()) : Optional.empty();
            }
        }
    }

    private boolean emptyLog() throws SQLException {
        return BusyTimeout.during(
                writer, READER_WAIT_MS, connection -> Sql.number(connection, "PRAGMA wal_checkpoint(TRUNCATE)") == 0);
    }

    /** It changes whenever the writer or another process commits. */
    private long dataVersion() throws SQLException {
        synchronized (slowReader) {
            return Sql.number(slowReader, "PRAGMA data_version");
        }
    }

    @Override
    public void close() throws IOException {
        gaps.close();
    }
}
