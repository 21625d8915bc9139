package noughts.server.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javax.sql.DataSource;
import noughts.server.lobby.Code;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Hears other nodes' notifications, each a node and the codes that it changed, on a connection of its own. */
final class Listener implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Listener.class);
    private static final int QUIET_MS = 2000;
    private static final int RETRY_MS = 500;

    private final DataSource source;
    private final String node;
    private final Consumer<Code> onChange;
    private final Runnable onConnect;
    private final Thread thread = new Thread(this::run, "noughts-listener");
    private volatile boolean closed;
    private boolean failing;

    /** Nothing is replayed to a listener that was away, so {@code onConnect} must catch up. */
    Listener(DataSource source, long node, Consumer<Code> onChange, Runnable onConnect) {
        this.source = source;
        this.node = Long.toString(node);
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
                if (!failing && !closed) {
                    LOG.warn("Not hearing other nodes, so polling instead: {}", StoreException.firstLine(e));
                }
                failing = true;
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(RETRY_MS));
            }
        }
    }

    private void listen(Connection connection) throws SQLException {
        Sql.update(connection, "LISTEN " + Postgres.CHANNEL);
        failing = false;
        onConnect.run();
        while (!closed) {
            PGNotification[] heard = connection.unwrap(PGConnection.class).getNotifications(QUIET_MS);
            if (heard == null || heard.length == 0) {
                // Silence and a dead connection look alike.
                Sql.number(connection, "SELECT 1");
            } else {
                Arrays.stream(heard).map(PGNotification::getParameter).forEach(this::pass);
            }
        }
    }

    private void pass(String payload) {
        String[] words = payload.split(" ", -1);
        if (!words[0].equals(node)) {
            Arrays.stream(words).skip(1).map(Code::new).forEach(onChange);
        }
    }

    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(thread);
    }
}
