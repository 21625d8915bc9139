package noughts.server;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.util.regex.Pattern;
import noughts.server.store.Store;
import noughts.server.store.database.Clocks;
import noughts.server.store.database.StoreException;
import noughts.server.store.postgres.PostgresStores;
import noughts.server.store.sqlite.SqliteStores;
import org.jspecify.annotations.Nullable;

/**
 * The database that the options name.
 *
 * @param database a SQLite file or a PostgreSQL URL
 * @param direct a PostgreSQL URL to listen for notifications on, where the first goes through a pooler
 */
public record StoreLocation(String database, @Nullable String direct) {
    /** A mistyped URL must not quietly become a new, empty SQLite file. */
    private static final Pattern NO_FILE =
            Pattern.compile("(?i)://|^\\W*(jdbc:|postgres(ql)?(:|//))|:[^/\\\\]*@|\\b(password|host)=");

    public Store open(Clocks clocks, MeterRegistry meters) throws StoreException {
        if (PostgresStores.isUrl(database)) {
            return PostgresStores.open(database, direct, clocks, meters);
        }
        if (direct != null) {
            throw new StoreException("--notify-database needs a PostgreSQL --database");
        }
        return SqliteStores.open(file(), clocks, meters);
    }

    /** Opens a database that exists, whether or not a server runs on it. It creates and migrates nothing. */
    Store openExisting(Clocks clocks) throws StoreException {
        var unusedMeters = new SimpleMeterRegistry();
        return PostgresStores.isUrl(database)
                ? PostgresStores.openExisting(database, clocks, unusedMeters)
                : SqliteStores.openExisting(file(), clocks, unusedMeters);
    }

    /** The SQLite file, for a command that doesn't work on PostgreSQL. {@code instead} says what to do there. */
    Path requireSqlite(String instead) throws StoreException {
        if (PostgresStores.isUrl(database)) {
            throw new StoreException("this command is for SQLite; " + instead);
        }
        return file();
    }

    private Path file() throws StoreException {
        // Not quoted back, since a mistyped URL may hold a password.
        if (database.isBlank() || NO_FILE.matcher(database).find()) {
            throw new StoreException("--database must be a SQLite file, or a postgres:// URL");
        }
        return Path.of(database);
    }
}
