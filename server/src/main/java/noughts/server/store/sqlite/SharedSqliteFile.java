package noughts.server.store.sqlite;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import noughts.server.store.database.Schema;
import noughts.server.store.database.StoreException;
import noughts.server.store.sqlite.Sqlite.Connections;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteOpenMode;

/** A SQLite file that a server may be running on. What is deleted through it is overwritten as well. */
record SharedSqliteFile(Path path) implements Connections {
    /** A busy server leaves few gaps between its commits. */
    private static final int BUSY_MS = 10_000;

    static SharedSqliteFile find(Path given) throws StoreException {
        if (!Files.isRegularFile(given)) {
            throw new StoreException("there is no file " + given + "; see --database");
        }
        SharedSqliteFile file;
        try {
            file = new SharedSqliteFile(given.toRealPath());
        } catch (IOException e) {
            throw new StoreException("can't read the database " + given, e);
        }
        SqliteLibrary.load(requireNonNull(file.path.getParent()));
        try (Connection connection = file.connect()) {
            Schema.of(connection, given.toString()).requireLatest(given.toString());
            return file;
        } catch (SQLException e) {
            throw new StoreException(SqliteFile.diagnose(given.toString(), e), e);
        }
    }

    @Override
    public Connection connect() throws SQLException {
        return connectTo(path);
    }

    /** It creates no file. It is never read-only, since then SQLite would leave its -wal and -shm files behind. */
    static Connection connectTo(Path file) throws SQLException {

        var config = new SQLiteConfig();
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        config.setBusyTimeout(BUSY_MS);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.enforceForeignKeys(true);
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        return config.createConnection("jdbc:sqlite:" + file.toUri());
    }

    @Override
    public void close() {
        // It holds no lock.
    }
}
