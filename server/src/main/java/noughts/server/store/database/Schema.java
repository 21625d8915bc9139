package noughts.server.store.database;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;

/**
 * How far a database has been migrated. Flyway is slow to start, so it runs only when there is work.
 *
 * @param history the table in which Flyway lists our migrations
 * @param version the newest migration, or 0
 */
public record Schema(String history, long version) {
    public static final int LATEST = 5;

    private static final String USUAL_HISTORY = "flyway_schema_history";
    /** For a schema in which another application has the usual table. */
    private static final String OWN_HISTORY = "noughts_schema_history";

    private static final String PERMISSION_DENIED = "42501";
    private static final String FIRST_SCRIPT = "V1__lobbies.sql";
    public static final Schema EMPTY = new Schema(USUAL_HISTORY, 0);

    /** It refuses a database that a later version has migrated. */
    public static Schema of(Connection connection, String name) throws SQLException, StoreException {
        String history = historyTable(connection);
        if (!exists(connection, history)) {
            return new Schema(history, 0);
        }
        long version =
                Sql.number(connection, "SELECT max(CAST(version AS INTEGER)) FROM " + history + " WHERE success");
        if (version > LATEST) {
            throw new StoreException(name + " is from a newer version of Noughts (schema " + version
                    + "; this version knows " + LATEST + ")");
        }
        return new Schema(history, version);
    }

    public boolean isCurrent() {
        return version == LATEST;
    }

    /** Refuses a database that no server of this version has set up. */
    public void requireLatest(String name) throws StoreException {
        if (version == 0) {
            throw new StoreException(name + " is not a Noughts database");
        }
        if (version < LATEST) {
            throw new StoreException(
                    name + " is from an older version of Noughts; start the server once to upgrade it");
        }
    }

    public void migrate(DataSource source, String dialect, String name) throws StoreException {
        try {
            Flyway.configure()
                    .dataSource(source)
                    .table(history)
                    .locations("classpath:migrations/" + dialect)
                    // Hosting providers leave tables and extensions of their own in a new database.
                    .baselineOnMigrate(true)
                    .baselineVersion("0")
                    // A history from before schema 3 can list repeatable migrations, whose work V3 has taken over.
                    .ignoreMigrationPatterns("*:missing")
                    .load()
                    .migrate();
        } catch (FlywayException e) {
            throw new StoreException("can't set up " + name, e);
        }
    }

    private static String historyTable(Connection connection) throws SQLException {
        return exists(connection, OWN_HISTORY) || isForeign(connection, USUAL_HISTORY) ? OWN_HISTORY : USUAL_HISTORY;
    }

    private static boolean isForeign(Connection connection, String history) throws SQLException {
        try {
            return exists(connection, history) && !scripts(connection, history).contains(FIRST_SCRIPT);
        } catch (SQLException e) {
            // The other application has its own role. If the history were ours, our tables would exist too.
            if (PERMISSION_DENIED.equals(e.getSQLState()) && !exists(connection, "lobbies")) {
                return true;
            }
            throw e;
        }
    }

    private static boolean exists(Connection connection, String table) throws SQLException {
        try (ResultSet found = connection.getMetaData().getTables(null, connection.getSchema(), table, null)) {
            return found.next();
        }
    }

    private static List<String> scripts(Connection connection, String history) throws SQLException {
        return Sql.query(connection, "SELECT script FROM " + history + " WHERE success", row -> row.getString(1));
    }
}
