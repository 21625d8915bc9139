package noughts.server.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;

/** Brings a database to this version's schema. Flyway is slow to start, so it runs only when there is work. */
final class Schema {
    static final int LATEST = 1;

    private Schema() {}

    /** The newest migration that a database has had, or 0. It refuses one that a later version has migrated. */
    static long version(Connection connection, String name) throws SQLException, StoreException {
        try (ResultSet history =
                connection.getMetaData().getTables(null, connection.getSchema(), "flyway_schema_history", null)) {
            if (!history.next()) {
                return 0;
            }
        }
        long version =
                Sql.number(connection, "SELECT max(CAST(version AS INTEGER)) FROM flyway_schema_history WHERE success");
        if (version > LATEST) {
            throw new StoreException(name + " is from a newer version of Noughts (schema " + version
                    + "; this version knows " + LATEST + ")");
        }
        return version;
    }

    static void migrate(DataSource source, String dialect, String name) throws StoreException {
        try {
            Flyway.configure()
                    .dataSource(source)
                    .locations("classpath:migrations/" + dialect)
                    // Hosting providers leave tables and extensions of their own in a new database.
                    .baselineOnMigrate(true)
                    .baselineVersion("0")
                    .load()
                    .migrate();
        } catch (FlywayException e) {
            throw new StoreException("can't set up " + name, e);
        }
    }
}
