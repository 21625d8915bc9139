package noughts.server.store;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;

/**
 * How far a database has been migrated. Flyway is slow to start, so it runs only when there is work.
 *
 * @param history the table in which Flyway lists our migrations
 * @param version the newest numbered migration, or 0
 */
public record Schema(String history, long version, List<String> scripts) {
    static final int LATEST = 2;

    private static final String USUAL_HISTORY = "flyway_schema_history";
    /** For a schema in which another application has the usual table. */
    private static final String OWN_HISTORY = "noughts_schema_history";

    private static final String PERMISSION_DENIED = "42501";
    private static final String FIRST_SCRIPT = "V1__lobbies.sql";
    /** These add what older versions can do without. They have no number, so those versions still open the database. */
    private static final Map<String, List<String>> ADDITIONS = Map.of(
            "sqlite", List.of("R__sweeps.sql", "R__tickets.sql", "R__cascade.sql"),
            "postgresql", List.of("R__sweeps.sql", "R__tickets.sql"));

    public static final Schema EMPTY = new Schema(USUAL_HISTORY, 0, List.of());

    /** It refuses a database that a later version has migrated. */
    public static Schema of(Connection connection, String name) throws SQLException, StoreException {
        String history = historyTable(connection);
        if (!exists(connection, history)) {
            return new Schema(history, 0, List.of());
        }
        long version =
                Sql.number(connection, "SELECT max(CAST(version AS INTEGER)) FROM " + history + " WHERE success");
        if (version > LATEST) {
            throw new StoreException(name + " is from a newer version of Noughts (schema " + version
                    + "; this version knows " + LATEST + ")");
        }
        return new Schema(history, version, scripts(connection, history));
    }

    public boolean isCurrent(String dialect) {
        return version == LATEST && scripts.containsAll(requireNonNull(ADDITIONS.get(dialect)));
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
            // The other application has a role of its own. Were the history ours, we would have tables too.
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
