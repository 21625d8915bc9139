package noughts.server.store.sqlite;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import noughts.server.store.database.Schema;
import noughts.server.store.database.Sql;
import noughts.server.store.database.StoreException;
import org.jspecify.annotations.Nullable;

/**
 * Backs up and restores a SQLite file of any schema that this version can upgrade. Each writes and checks a temporary
 * file first, so a failure leaves the old file as it was.
 */
public final class Backups {
    /** Each table, with the schema from which it must be there. */
    private static final Map<String, Integer> TABLES = Map.of(
            "lobbies", 1, "entries", 1, "probe", 1, "sweeps", 3, "tickets", 3, "push_key", 5, "push_subscriptions", 5);

    private static final DateTimeFormatter TIME_IN_NAME =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-SSS").withZone(ZoneOffset.UTC);

    /**
     * What a restore did.
     *
     * @param rows how many lobbies, tables and rooms the database now has
     * @param replaced where the earlier database is kept, if there was one
     */
    public record Restored(long rows, @Nullable Path replaced) {}

    private Backups() {}

    /** Copies the database as it was at one moment, and returns how many lobbies, tables and rooms that holds. */
    public static long backUp(Path database, Path backup) throws StoreException {
        requireFile(database, "; see --database");
        try {
            Path target = realPathOf(backup);
            Path source = database.toRealPath();
            if (List.of(source, logOf(source), indexOf(source), SqliteFile.lockFileOf(source))
                            .contains(target)
                    || Files.exists(logOf(target))) {
                throw new StoreException(backup + " is part of a database in use; give the backup another name");
            }
            try (var copy = TemporaryFile.beside(target)) {
                SqliteLibrary.load(requireNonNull(target.getParent()));
                long rows = copyAndCheck(database, copy.path());
                copy.replace(target);
                return rows;
            }
        } catch (IOException e) {
            throw new StoreException("can't write the backup " + backup + ": " + SqliteFile.explain(e));
        }
    }

    /** The restored file has the owner of the one that it replaces, or else of its folder, so the service can write it. */
    public static Restored restore(Path backup, Path database, Instant now) throws StoreException {
        requireFile(backup, "");
        try {
            Path target = realPathOf(database);
            if (target.equals(backup.toRealPath())) {
                throw new StoreException(backup + " is the database itself; see --database");
            }
            Path withRightOwner = Files.exists(target) ? target : requireNonNull(target.getParent());
            try (FileChannel lock = SqliteFile.lock(target, database);
                    var copy = TemporaryFile.beside(target)) {
                copyOwner(withRightOwner, SqliteFile.lockFileOf(target));
                SqliteLibrary.load(requireNonNull(target.getParent()));
                check(backup, backup.toString());
                long rows = copyAndCheck(backup, copy.path());
                copyOwner(withRightOwner, copy.path());
                Path replaced = Files.exists(target) ? keepCopy(target, now) : null;
                // SQLite would apply the old log to the new file.
                Files.deleteIfExists(logOf(target));
                Files.deleteIfExists(indexOf(target));
                copy.replace(target);
                return new Restored(rows, replaced);
            }
        } catch (IOException e) {
            throw new StoreException("can't restore " + database + ": " + SqliteFile.explain(e));
        }
    }

    /** {@code VACUUM INTO} reads in one transaction, so it neither waits for writes nor holds them up. */
    private static long copyAndCheck(Path source, Path copy) throws StoreException {
        try (Connection connection = SharedSqliteFile.connectTo(source)) {
            Sql.update(connection, "VACUUM INTO ?", copy.toString());
        } catch (SQLException e) {
            throw new StoreException("can't copy " + source, e);
        }
        return check(copy, source.toString());
    }

    /** Refuses a file that isn't a whole Noughts database, and otherwise gives its number of rows. */
    private static long check(Path file, String name) throws StoreException {
        try (Connection connection = SharedSqliteFile.connectTo(file)) {
            long schema = Schema.of(connection, name).version();
            if (schema == 0) {
                throw new StoreException(name + " is not a Noughts database");
            }
            List<String> tables = Sql.query(connection, "SELECT name FROM sqlite_master", row -> row.getString(1));
            for (var table : TABLES.entrySet()) {
                if (schema >= table.getValue() && !tables.contains(table.getKey())) {
                    throw new StoreException(
                            name + " is not a whole Noughts database: it lacks the table " + table.getKey());
                }
            }
            if (!Sql.query(connection, "PRAGMA integrity_check(1)", row -> row.getString(1))
                    .equals(List.of("ok"))) {
                throw new StoreException(name + " is corrupt");
            }
            return Sql.number(connection, "SELECT count(*) FROM lobbies");
        } catch (SQLException e) {
            throw new StoreException(SqliteFile.diagnose(name, e), e);
        }
    }

    /** Copies the bytes, since the database may be too damaged to read. Its latest moves can be in its log. */
    private static Path keepCopy(Path database, Instant now) throws IOException {
        Path kept = Path.of(database + ".before-restore-" + TIME_IN_NAME.format(now));
        sync(Files.copy(database, kept, StandardCopyOption.COPY_ATTRIBUTES));
        if (Files.exists(logOf(database))) {
            sync(Files.copy(logOf(database), logOf(kept), StandardCopyOption.COPY_ATTRIBUTES));
        }
        return kept;
    }

    /** Only root may change a file's owner. Any other user who restores is expected to be the service's own. */
    private static void copyOwner(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (view != null && System.getProperty("user.name").equals("root")) {
            PosixFileAttributes wanted = Files.readAttributes(from, PosixFileAttributes.class);
            view.setOwner(wanted.owner());
            view.setGroup(wanted.group());
        }
    }

    /** Where a file is or will be, with no links left to follow. Its folder is made if it is missing. */
    private static Path realPathOf(Path given) throws IOException, StoreException {
        if (Files.isDirectory(given)) {
            throw new StoreException(given + " is a folder; name a file");
        }
        if (Files.exists(given)) {
            return given.toRealPath();
        }
        Path folder = requireNonNull(given.toAbsolutePath().getParent());
        return (Files.isDirectory(folder) ? folder : Files.createDirectories(folder))
                .toRealPath()
                .resolve(given.getFileName());
    }

    private static void requireFile(Path file, String advice) throws StoreException {
        if (!Files.isRegularFile(file)) {
            throw new StoreException("there is no file " + file + advice);
        }
    }

    private static Path logOf(Path database) {
        return Path.of(database + "-wal");
    }

    private static Path indexOf(Path database) {
        return Path.of(database + "-shm");
    }

    private static void sync(Path file) throws IOException {
        try (var channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
    }

    /** An empty file that only its owner can read. It is deleted unless it has replaced another. */
    private record TemporaryFile(Path path) implements AutoCloseable {
        static TemporaryFile beside(Path target) throws IOException {
            return new TemporaryFile(Files.createTempFile(target.getParent(), target.getFileName() + ".", ".partial"));
        }

        void replace(Path target) throws IOException {
            sync(path);
            Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
        }

        @Override
        public void close() throws IOException {
            Files.deleteIfExists(path);
        }
    }
}
