package noughts.server.store.postgres;

import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.sql.DataSource;
import noughts.server.common.Code;
import noughts.server.common.Presence;
import noughts.server.common.Refusal;
import noughts.server.store.database.Clocks;
import noughts.server.store.database.Cluster;
import noughts.server.store.database.Database;
import noughts.server.store.database.DatabaseHealth;
import noughts.server.store.database.StoreException;
import noughts.server.store.database.Threads;
import noughts.server.store.rows.Row.RowStatus;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Learns of other nodes' changes through PostgreSQL: notifications are fast, and a poll finds any that were lost. */
final class PostgresCluster implements Cluster {
    private static final Logger LOG = LoggerFactory.getLogger(PostgresCluster.class);
    private static final long POLL_MS = 2000;

    private final Postgres database;
    private final DataSource direct;
    private final DatabaseHealth health;
    private final Lease lease;
    private final DatabaseClock clock;
    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, Threads.daemon("noughts-peers"), new ThreadPoolExecutor.DiscardPolicy());
    private final List<Listener> listeners = new CopyOnWriteArrayList<>();
    private final Map<Code, Presence> here = new ConcurrentHashMap<>();
    private final Set<Code> subscribed = ConcurrentHashMap.newKeySet();
    private final Set<Code> unpublished = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean publishing = new AtomicBoolean();
    private volatile @Nullable NotificationListener notifications;
    /** Whether the database may have lost or rewound this node's rows. */
    private volatile boolean inDoubt;

    PostgresCluster(Postgres database, DataSource direct, DatabaseHealth health, Clocks local) throws SQLException {
        this.database = database;
        this.direct = direct;
        this.health = health;
        clock = new DatabaseClock(database, local);
        clock.synchronize();
        lease = new Lease(database);
        lease.renew();
    }

    @Override
    public boolean hasPeers() {
        return true;
    }

    @Override
    public long now() {
        return clock.now();
    }

    @Override
    public long wallClock() {
        return clock.now();
    }

    @Override
    public void publishPresence(Code code, Presence presence) {
        if (presence.isEmpty()) {
            here.remove(code);
        } else {
            here.put(code, presence);
        }
        unpublished.add(code);
        if (publishing.compareAndSet(false, true)) {
            thread.execute(this::publishOrWait);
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
        listeners.add(listener);
        if (notifications == null) {
            thread.scheduleWithFixedDelay(this::poll, POLL_MS, POLL_MS, TimeUnit.MILLISECONDS);
            notifications = new NotificationListener(direct, database, this::notifyChanged, () -> {
                inDoubt = true;
                thread.execute(this::poll);
            });
        }
    }

    private void notifyChanged(Code code) {
        listeners.forEach(listener -> listener.changed(code));
    }

    private void poll() {
        try {
            if (health.read(clock::synchronize)) {
                listeners.forEach(Listener::lostContact);
            }
            if (!health.write(lease::renew) || inDoubt) {
                inDoubt = false;
                unpublished.addAll(lease.published());
                unpublished.addAll(here.keySet());
            }
            publish();
            var missing = new HashSet<>(here.keySet());
            missing.addAll(subscribed);
            if (!missing.isEmpty()) {
                for (RowStatus status : database.statuses(missing)) {
                    missing.remove(status.code());
                    listeners.forEach(listener -> listener.polled(status));
                }
                missing.forEach(this::notifyChanged);
            }
        } catch (SQLException | Refusal | RuntimeException e) {
            LOG.debug("A poll failed: {}", StoreException.firstLine(e));
            inDoubt = true;
            listeners.forEach(Listener::lostContact);
        }
    }

    private void publishOrWait() {
        publishing.set(false);
        try {
            health.requireWritable();
            publish();
        } catch (SQLException | Refusal e) {
            // The next poll that works publishes everything again.
            inDoubt = true;
        }
    }

    private void publish() throws SQLException {
        var batch = new HashMap<Code, Presence>();
        for (Iterator<Code> codes = unpublished.iterator(); codes.hasNext(); ) {
            Code code = codes.next();
            codes.remove();
            batch.put(code, here.getOrDefault(code, Presence.NOBODY));
            if (batch.size() == Database.LARGEST_BATCH || !codes.hasNext()) {
                lease.publish(batch);
                batch.clear();
            }
        }
    }

    @Override
    public void close() {
        Optional.ofNullable(notifications).ifPresent(NotificationListener::close);
        Threads.finish(thread);
        try {
            lease.release();
        } catch (SQLException e) {
            LOG.warn("Leaving this node's lease to run out: {}", StoreException.firstLine(e));
        }
    }
}
