package noughts.server.store.postgres;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.logging.Level;
import javax.sql.DataSource;
import noughts.server.store.database.Schema;
import noughts.server.store.database.Sql;
import noughts.server.store.database.StoreException;
import org.postgresql.ds.PGSimpleDataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens a PostgreSQL database, after checking or migrating its schema. */
final class PostgresOpener {
    private static final Logger LOG = LoggerFactory.getLogger(Postgres.class);
    /** The driver logs what it also throws, in a format of its own. Only a logger that is held keeps its level. */
    private static final java.util.logging.Logger DRIVER_LOG = java.util.logging.Logger.getLogger("org.postgresql");

    private static final String DIALECT = "postgresql";

    private interface Check {
        void run(Connection connection) throws SQLException, StoreException;
    }

    private PostgresOpener() {}

    /** Opens a database, and migrates it if need be. */
    static Postgres migrated(PostgresUrl url) throws StoreException {
        return openAfter(url, connection -> {
            if (!Schema.of(connection, url.toString()).isCurrent()) {
                migrateUnderLock(connection, url);
            }
            if (Sql.number(connection, "SELECT current_setting('fsync')::bool::int") == 0) {
                LOG.warn("PostgreSQL has fsync off, so a power cut can lose moves that players have seen");
            }
        });
    }

    /** Opens a database that a server has set up, and migrates nothing. */
    static Postgres withoutMigrating(PostgresUrl url) throws StoreException {
        return openAfter(
                url, connection -> Schema.of(connection, url.toString()).requireLatest(url.toString()));
    }

    private static Postgres openAfter(PostgresUrl url, Check check) throws StoreException {
        DRIVER_LOG.setLevel(Level.OFF);
        try {
            DataSource source = url.source();
            try (Connection connection = source.getConnection()) {
                check.run(connection);
            }
            return new Postgres(source);
        } catch (SQLException e) {
            throw new StoreException("can't use " + url, e);
        }
    }

    /** Flyway locks its migrations, but nodes that start together could still race to create its history. */
    private static void migrateUnderLock(Connection connection, PostgresUrl url) throws SQLException, StoreException {
        PGSimpleDataSource source = url.source();
        // Migrating a large table can take minutes.
        source.setSocketTimeout(0);
        connection.setNetworkTimeout(Runnable::run, 0);
        connection.setAutoCommit(false);
        Sql.query(connection, "SELECT pg_advisory_xact_lock(hashtext('noughts'))", row -> true);
        Schema schema;
        try (Connection fresh = source.getConnection()) {
            schema = Schema.of(fresh, url.toString());
        }
        if (!schema.isCurrent()) {
            schema.migrate(source, DIALECT, url.toString());
        }
        connection.setAutoCommit(true);
    }
}
