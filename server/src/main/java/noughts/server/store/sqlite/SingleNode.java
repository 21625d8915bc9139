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

/** A cluster of one. Nobody else changes its rows, but its host may delete some, which it watches for. */
final class SingleNode implements Cluster {
    private static final Logger LOG = LoggerFactory.getLogger(SingleNode.class);
    private static final long GLANCE_MS = 1000;
    /** The sweep is no outsider, and can take a row that has been open and untouched for days. */
    private static final int GLANCES_BETWEEN_ROLL_CALLS = 600;

    private static final String MISSING =
            "SELECT value FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM lobbies WHERE code = value)";

    private final Sqlite database;
    private final Clocks clocks;
    private final List<Follower> followers = new CopyOnWriteArrayList<>();
    private final Set<Code> open = ConcurrentHashMap.newKeySet();
    private final Set<Code> kept = ConcurrentHashMap.newKeySet();
    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, Threads.daemon("noughts-lookout"));
    private long lastOutsideWrite;
    private int glancesUntilRollCall = GLANCES_BETWEEN_ROLL_CALLS;

    SingleNode(Sqlite database, Clocks clocks) throws SQLException {
        this.database = database;
        this.clocks = clocks;
        lastOutsideWrite = database.outsideWrite();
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
    public void announce(Code code, Presence here) {
        if (here.isEmpty()) {
            open.remove(code);
        } else {
            open.add(code);
        }
    }

    @Override
    public void keep(Code code, boolean isKept) {
        if (isKept) {
            kept.add(code);
        } else {
            kept.remove(code);
        }
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A glance catches everything, and ends with the executor.
    public synchronized void follow(Follower follower) {
        if (followers.isEmpty()) {
            thread.scheduleWithFixedDelay(this::glance, GLANCE_MS, GLANCE_MS, TimeUnit.MILLISECONDS);
        }
        followers.add(follower);
    }

    @Override
    public void close() {
        Threads.finish(thread);
    }

    /** It reads no row unless another process has written. */
    private void glance() {
        try {
            long outsideWrite = database.outsideWrite();
            boolean written = outsideWrite != lastOutsideWrite;
            if (written || --glancesUntilRollCall <= 0) {
                callTheRoll();
                lastOutsideWrite = outsideWrite;
                // Once more, for a row that had been loaded and not yet announced.
                glancesUntilRollCall = written ? 1 : GLANCES_BETWEEN_ROLL_CALLS;
            }
        } catch (SQLException | RuntimeException e) {
            LOG.debug("Looking for deleted rows failed: {}", StoreException.firstLine(e));
        }
    }

    private void callTheRoll() throws SQLException {
        String live = Stream.concat(open.stream(), kept.stream())
                .distinct()
                .map(code -> '"' + code.value() + '"')
                .collect(joining(",", "[", "]"));
        for (Code code : database.survey(MISSING, row -> new Code(row.getString(1)), live)) {
            followers.forEach(follower -> follower.vanished(code));
        }
    }
}
