package noughts.server.store.postgres;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javax.sql.DataSource;
import noughts.server.common.Code;
import noughts.server.store.database.Sql;
import noughts.server.store.database.StoreException;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Receives other nodes' notifications, on its own connection. Each names a node and the codes that it changed. */
final class NotificationListener implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(NotificationListener.class);
    private static final int QUIET_MS = 2000;
    private static final int RETRY_MS = 500;
    private static final long ECHO_WITHIN_NANOS = TimeUnit.SECONDS.toNanos(3);

    private final DataSource source;
    private final Postgres database;
    private final String node;
    private final Consumer<Code> onChange;
    private final Runnable onConnect;
    private final Thread thread = new Thread(this::run, "noughts-listener");
    private volatile boolean closed;
    /** Whether a warning has been logged since the last notification arrived. */
    private boolean warned;

    /** Nothing is replayed to a listener that was away, so {@code onConnect} must catch up. */
    NotificationListener(DataSource source, Postgres database, Consumer<Code> onChange, Runnable onConnect) {
        this.source = source;
        this.database = database;
        node = Long.toString(database.node);
        this.onChange = onChange;
        this.onConnect = onConnect;
        thread.setDaemon(true);
        thread.start();
    }

    private void run() {
        while (!closed) {
            try (Connection connection = source.getConnection()) {
                listen(connection);
            } catch (SQLException e) {
                warnOnce("Not hearing other nodes, so polling instead: " + StoreException.firstLine(e));
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(RETRY_MS));
            }
        }
    }

    private void listen(Connection connection) throws SQLException {
        Sql.update(connection, "LISTEN " + Postgres.CHANNEL);
        onConnect.run();
        if (!receivesOwnNotification(connection)) {
            warnOnce(
                    "Notifications don't arrive, so a move takes up to 2 s to reach another node. Behind a pooler, give"
                            + " --notify-database a direct URL of the same database");
        }
        while (!closed) {
            if (!receive(connection)) {
                // Without a query, a dead connection would look like an idle one.
                Sql.number(connection, "SELECT 1");
            }
        }
    }

    /** A pooler accepts LISTEN and delivers nothing, so this sends a test notification the way that moves do. */
    private boolean receivesOwnNotification(Connection connection) throws SQLException {
        database.execute("SELECT pg_notify(?, ?)", row -> true, Postgres.CHANNEL, node);
        long deadline = System.nanoTime() + ECHO_WITHIN_NANOS;
        while (!closed && System.nanoTime() < deadline) {
            if (receive(connection)) {
                return true;
            }
        }
        return false;
    }

    /** Waits a while for notifications, and returns whether there were any. */
    private boolean receive(Connection connection) throws SQLException {
        PGNotification[] received = connection.unwrap(PGConnection.class).getNotifications(QUIET_MS);
        if (received == null || received.length == 0) {
            return false;
        }
        warned = false;
        Arrays.stream(received).map(PGNotification::getParameter).forEach(this::dispatch);
        return true;
    }

    private void warnOnce(String problem) {
        if (!warned && !closed) {
            LOG.warn(problem);
        }
        warned = true;
    }

    private void dispatch(String payload) {
        String[] parts = payload.split(" ", -1);
        if (!parts[0].equals(node)) {
            Arrays.stream(parts).skip(1).map(Code::new).forEach(onChange);
        }
    }

    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(thread);
    }
}
