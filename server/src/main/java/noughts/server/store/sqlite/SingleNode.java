package noughts.server.store.sqlite;

import static java.util.stream.Collectors.joining;

import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import noughts.server.common.Code;
import noughts.server.common.Presence;
import noughts.server.store.database.Clocks;
import noughts.server.store.database.Cluster;
import noughts.server.store.database.StoreException;
import noughts.server.store.database.Threads;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The {@link Cluster} on SQLite, with no other nodes. It polls for rows that {@code noughts delete} has removed. */
final class SingleNode implements Cluster {
    private static final Logger LOG = LoggerFactory.getLogger(SingleNode.class);
    private static final long POLL_MS = 1000;
    /** Expiry can delete a live row too, from this same process, so rows are also checked this often. */
    private static final int POLLS_BETWEEN_ROW_CHECKS = 600;

    private static final String MISSING =
            "SELECT value FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM lobbies WHERE code = value)";

    private final Sqlite database;
    private final Clocks clocks;
    private final List<Listener> listeners = new CopyOnWriteArrayList<>();
    private final Set<Code> withSessions = ConcurrentHashMap.newKeySet();
    private final Set<Code> subscribed = ConcurrentHashMap.newKeySet();
    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, Threads.daemon("noughts-poll"));
    private long lastDataVersion;
    private int pollsUntilRowCheck = POLLS_BETWEEN_ROW_CHECKS;

    SingleNode(Sqlite database, Clocks clocks) throws SQLException {
        this.database = database;
        this.clocks = clocks;
        lastDataVersion = database.dataVersion();
    }

    @Override
    public boolean hasPeers() {
        return false;
    }

    @Override
    public long now() {
        return clocks.now();
    }

    @Override
    public long wallClock() {
        return clocks.wallClock();
    }

    @Override
    public void publishPresence(Code code, Presence here) {
        if (here.isEmpty()) {
            withSessions.remove(code);
        } else {
            withSessions.add(code);
        }
    }

    @Override
    public void setSubscribed(Code code, boolean hasSubscriptions) {
        if (hasSubscriptions) {
            subscribed.add(code);
        } else {
            subscribed.remove(code);
        }
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The poll catches everything, and ends with the executor.
    public synchronized void addListener(Listener listener) {
        if (listeners.isEmpty()) {
            thread.scheduleWithFixedDelay(this::poll, POLL_MS, POLL_MS, TimeUnit.MILLISECONDS);
        }
        listeners.add(listener);
    }

    @Override
    public void close() {
        Threads.finish(thread);
    }

    /** It reads no row unless another process has written. */
    private void poll() {
        try {
            long dataVersion = database.dataVersion();
            boolean written = dataVersion != lastDataVersion;
            if (written || --pollsUntilRowCheck <= 0) {
                reportDeletedRows();
                lastDataVersion = dataVersion;
                // After a write, check once more, for a row that was loaded and had no presence published yet.
                pollsUntilRowCheck = written ? 1 : POLLS_BETWEEN_ROW_CHECKS;
            }
        } catch (SQLException | RuntimeException e) {
            LOG.debug("Looking for deleted rows failed: {}", StoreException.firstLine(e));
        }
    }

    private void reportDeletedRows() throws SQLException {
        String live = Stream.concat(withSessions.stream(), subscribed.stream())
                .distinct()
                .map(code -> '"' + code.value() + '"')
                .collect(joining(",", "[", "]"));
        for (Code code : database.slowQuery(MISSING, row -> new Code(row.getString(1)), live)) {
            listeners.forEach(listener -> listener.deleted(code));
        }
    }
}
