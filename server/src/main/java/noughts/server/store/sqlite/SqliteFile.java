package noughts.server.store.sqlite;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import javax.sql.DataSource;
import noughts.server.store.database.Schema;
import noughts.server.store.database.Sql;
import noughts.server.store.database.StoreException;
import noughts.server.store.sqlite.Sqlite.Connections;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;

/** A SQLite file that this process alone serves, checked and migrated. A file that it refuses is left as it was. */
final class SqliteFile implements Connections {
    private static final Logger LOG = LoggerFactory.getLogger(SqliteFile.class);

    /** A full check reads every page, so a larger file gets only the checks that SQLite makes as it opens one. */
    private static final long FULLY_CHECKED_BYTES = 32 << 20;

    private static final String DIALECT = "sqlite";
    private static final int BUSY_MS = 1000;

    /** A move logs the whole page that its lobby is on. This holds three lobbies, and only a new file can take it. */
    private static final int PAGE_BYTES = 2048;
    /** A checkpoint copies each page once however often it was logged, so a longer log means less copying. */
    private static final int LOG_BYTES = 16 << 20;
    /** Room for the rows of 5,000 lobbies. */
    private static final int CACHE_KB = 4096;

    private final Path path;
    private final FileChannel lock;

    private SqliteFile(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    static SqliteFile claim(Path given) throws StoreException {
        try {
            Path path = Files.exists(given) ? given.toRealPath() : given.toAbsolutePath();
            if (Files.isDirectory(path)) {
                throw new StoreException(given + " is a folder, not a database file");
            }
            if (Files.exists(path) && !Files.isReadable(path)) {
                throw new StoreException("can't read the database " + given + ": permission denied");
            }
            Path folder = Files.createDirectories(requireNonNull(path.getParent()));
            FileChannel lock = lock(path, given);
            try {
                SqliteLibrary.load(folder);
                var file = new SqliteFile(path, lock);
                file.prepare(given.toString());
                return file;
            } catch (StoreException | IOException e) {
                lock.close();
                throw e;
            }
        } catch (IOException e) {
            throw new StoreException("can't write the database " + given + ": " + explain(e));
        }
    }

    /** A file of its own: locking the database would shut out backups and confuse SQLite's own locks. */
    static Path lockFileOf(Path database) {
        return Path.of(database + ".lock");
    }

    /** Keeps other Noughts processes from serving or restoring a database, until the channel is closed. */
    static FileChannel lock(Path database, Path given) throws StoreException, IOException {
        FileChannel lock = openOrCreateForOwner(lockFileOf(database));
        if (!acquire(lock)) {
            lock.close();
            throw new StoreException(given + " is in use by another Noughts process; stop that first");
        }
        return lock;
    }

    @Override
    public Path path() {
        return path;
    }

    @Override
    public Connection connect() throws SQLException {
        Connection connection = writable().getConnection();
        try {
            long pages = LOG_BYTES / Sql.number(connection, "PRAGMA page_size");
            Sql.number(connection, "PRAGMA wal_autocheckpoint = " + pages);
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    private void prepare(String name) throws StoreException, IOException {
        Schema schema = Files.exists(path) ? inspect(name) : createEmpty();
        if (schema.version() == 0) {
            choosePageSize(name);
        }
        if (schema.version() == 1) {
            clearFreeSpace(name);
        }
        if (!schema.isCurrent()) {
            schema.migrate(writable(), DIALECT, name);
        }
    }

    /** The file will hold chat and the private key for pushes. SQLite gives its -wal and -shm files the same mode. */
    private Schema createEmpty() throws IOException {
        openOrCreateForOwner(path).close();
        return Schema.EMPTY;
    }

    /** On a POSIX system only its owner can read a file that this creates. One that exists keeps its mode. */
    private static FileChannel openOrCreateForOwner(Path file) throws IOException {
        var options = Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        var ownerOnly = PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"));
        return file.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? FileChannel.open(file, options, ownerOnly)
                : FileChannel.open(file, options);
    }

    /** A file with schema 1 has the text of deleted rows in its free space. */
    private void clearFreeSpace(String name) {
        try (Connection connection = writable().getConnection()) {
            Sql.update(connection, "VACUUM");
        } catch (SQLException e) {
            // VACUUM needs disk space for a copy of the file, and the server should start without it.
            LOG.warn(
                    "Text that was deleted earlier stays in {} until you VACUUM it: {}",
                    name,
                    StoreException.firstLine(e));
        }
    }

    /** The page size can't change after the switch to a write-ahead log, which the driver would do first. */
    private void choosePageSize(String name) throws StoreException {
        var config = new SQLiteConfig();
        config.setPageSize(PAGE_BYTES);
        try (Connection connection = source(config).getConnection()) {
            Sql.query(connection, "PRAGMA journal_mode = WAL", row -> row.getString(1));
        } catch (SQLException e) {
            throw new StoreException("can't set up " + name, e);
        }
    }

    private Schema inspect(String name) throws StoreException, IOException {
        var config = new SQLiteConfig();
        config.setReadOnly(true);
        try (Connection connection = source(config).getConnection()) {
            Schema schema = Schema.of(connection, name);
            String others = "SELECT count(*) FROM sqlite_master WHERE tbl_name NOT LIKE '%_schema_history'";
            if (schema.version() == 0 && Sql.number(connection, others) > 0) {
                throw new StoreException(name + " is another program's database");
            }
            if (Files.size(path) <= FULLY_CHECKED_BYTES
                    && !Sql.query(connection, "PRAGMA quick_check(1)", row -> row.getString(1))
                            .equals(List.of("ok"))) {
                throw new StoreException(name + " is corrupt; restore it from a backup");
            }
            return schema;
        } catch (SQLException e) {
            throw new StoreException(diagnose(name, e), e);
        }
    }

    /** A host who is told "corrupt" restores a backup, so no other error may use that word. */
    static String diagnose(String name, SQLException problem) {
        return switch (SQLiteErrorCode.getErrorCode(problem.getErrorCode())) {
            case SQLITE_CORRUPT, SQLITE_NOTADB -> name + " is corrupt or not a database";
            case SQLITE_CANTOPEN, SQLITE_PERM, SQLITE_READONLY ->
                "can't open " + name + "; check the permissions of its folder and its -wal and -shm files";
            default -> "can't read the database " + name;
        };
    }

    private DataSource writable() {
        var config = new SQLiteConfig();
        config.setCacheSize(-CACHE_KB);
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        // With anything less, a power cut could lose a move that the players have seen.
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.enforceForeignKeys(true);
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        config.setGetGeneratedKeys(false);
        return source(config);
    }

    private DataSource source(SQLiteConfig config) {
        config.setBusyTimeout(BUSY_MS);
        var source = new SQLiteDataSource(config);
        source.setUrl("jdbc:sqlite:" + path.toUri());
        return source;
    }

    private static boolean acquire(FileChannel lock) throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false;
        }
    }

    static String explain(IOException problem) {
        if (problem instanceof AccessDeniedException denied) {
            return "permission denied for " + denied.getFile();
        }
        if (problem instanceof FileAlreadyExistsException inTheWay) {
            return inTheWay.getFile() + " is not a folder";
        }
        return StoreException.firstLine(problem);
    }
}
