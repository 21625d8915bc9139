package noughts.server.store.postgres;

import io.micrometer.core.instrument.MeterRegistry;
import java.sql.SQLException;
import noughts.server.store.Store;
import noughts.server.store.database.Clocks;
import noughts.server.store.database.Database;
import noughts.server.store.database.DatabaseHealth;
import noughts.server.store.database.NoCluster;
import noughts.server.store.database.StoreException;
import org.jspecify.annotations.Nullable;

/** Opens a store on PostgreSQL, as one node of a cluster. */
public final class PostgresStores {
    private PostgresStores() {}

    public static boolean isUrl(String location) {
        return PostgresUrl.matches(location);
    }

    /**
     * Migrates the database if need be, and checks that it can be written.
     *
     * @param direct a URL to listen for notifications on, if {@code location} goes through a pooler
     */
    public static Store open(String location, @Nullable String direct, Clocks clocks, MeterRegistry meters)
            throws StoreException {
        PostgresUrl url = PostgresUrl.parse(location);
        PostgresUrl listening = direct == null ? url : PostgresUrl.parse(direct);
        Postgres database = PostgresOpener.migrated(url);
        try {
            database.update(Database.PROBE);
            var health = new DatabaseHealth(database, clocks);
            var cluster = new PostgresCluster(database, listening.source(), health, clocks);
            database.beginServing();
            return new Store(database, cluster, health, clocks, meters);
        } catch (SQLException e) {
            database.close();
            throw new StoreException("can't write to " + url, e);
        }
    }

    /** Opens a database that exists, for a command that joins no cluster. */
    public static Store openExisting(String location, Clocks clocks, MeterRegistry meters) throws StoreException {
        Postgres database = PostgresOpener.withoutMigrating(PostgresUrl.parse(location));
        return new Store(database, new NoCluster(clocks), new DatabaseHealth(database, clocks), clocks, meters);
    }
}
