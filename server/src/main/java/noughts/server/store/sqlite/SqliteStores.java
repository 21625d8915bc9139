package noughts.server.store.sqlite;

import io.micrometer.core.instrument.MeterRegistry;
import java.nio.file.Path;
import java.sql.SQLException;
import noughts.server.store.Store;
import noughts.server.store.database.Clocks;
import noughts.server.store.database.Database;
import noughts.server.store.database.DatabaseHealth;
import noughts.server.store.database.NoCluster;
import noughts.server.store.database.StoreException;

/** Opens a store on a SQLite file, as the only node. */
public final class SqliteStores {
    private SqliteStores() {}

    /** Migrates the file if need be, and checks that it can be written. */
    public static Store open(Path file, Clocks clocks, MeterRegistry meters) throws StoreException {
        Sqlite database = Sqlite.open(file);
        try {
            database.update(Database.PROBE);
            return new Store(
                    database, new SingleNode(database, clocks), new DatabaseHealth(database, clocks), clocks, meters);
        } catch (SQLException e) {
            database.close();
            throw new StoreException("can't write to " + file, e);
        }
    }

    /** Opens a file that exists, for a command that runs beside its server. */
    public static Store openExisting(Path file, Clocks clocks, MeterRegistry meters) throws StoreException {
        Sqlite database = Sqlite.on(SharedSqliteFile.find(file), file);
        return new Store(database, new NoCluster(clocks), new DatabaseHealth(database, clocks), clocks, meters);
    }
}
