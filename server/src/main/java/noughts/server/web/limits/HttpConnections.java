package noughts.server.web.limits;

import java.net.InetAddress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntSupplier;
import noughts.server.live.async.Time;

/**
 * Limits the number and the memory of the connections that aren't WebSockets. Over a limit, it takes the address that
 * holds most, and closes its connection that has gone longest without a response. That one is idle or stalled, so new
 * clients can still connect.
 */
public final class HttpConnections {
    /** A browser opens 6, so a class of 200 needs 1,200. */
    private static final int MOST_FROM_ONE_ADDRESS = 2000;
    /** Closing begins this many connections below the node's limit, since at the limit new ones have to wait. */
    private static final int HEADROOM = 32;
    /** A connection that has waited less than this isn't closed for the node's count, since it may soon be served. */
    private static final long GRACE_MS = 1000;
    /** Enough to load the page. */
    private static final long LITTLE_BYTES = 256 << 10;

    private final Capacity capacity;
    private final Limits limits;
    private final IntSupplier sockets;
    private final Time time;
    private final Group all;
    /** The connections that count against no address share the empty key. */
    private final Map<Optional<String>, Group> byAddress = new HashMap<>();

    public HttpConnections(Capacity capacity, Limits limits, IntSupplier sockets, Time time) {
        this.capacity = capacity;
        this.limits = limits;
        this.sockets = sockets;
        this.time = time;
        all = new Group(Integer.MAX_VALUE, capacity.httpBytes());
        time.every(GRACE_MS, () -> closeExcess(all));
    }

    /** Counts a new connection, which {@code close} can end. */
    synchronized Account open(InetAddress peer, Runnable close) {
        return new Account(limits.directAddress(peer), close);
    }

    public synchronized int count() {
        return all.open.size();
    }

    private void closeExcess(Group grown) {
        var excess = new ArrayList<Account>(0);
        synchronized (this) {
            while (grown.isOverLimit()) {
                excess.add(grown.oldest().beginClosing());
            }
            while (all.isOverLimit()) {
                Group heaviest =
                        Collections.max(byAddress.values(), Comparator.comparingLong(group -> group.openBytes));
                excess.add(heaviest.oldest().beginClosing());
            }
            while (isCrowded() && time.now() - all.oldest().waitingSince >= GRACE_MS) {
                excess.add(all.oldest().beginClosing());
            }
        }
        excess.forEach(account -> account.close.run());
    }

    private boolean isCrowded() {
        return !all.open.isEmpty() && all.open.size() + sockets.getAsInt() > capacity.connections() - HEADROOM;
    }

    /** The connections of one address, or of the whole node. */
    private static final class Group {
        final int mostOpen;
        final long mostBytes;
        /** Longest without an answer first. */
        final Set<Account> open = new LinkedHashSet<>();

        long openBytes;
        /** Memory of closed connections that Jetty has not yet released, which takes a while under load. */
        long closingBytes;

        Group(int mostOpen, long mostBytes) {
            this.mostOpen = mostOpen;
            this.mostBytes = mostBytes;
        }

        boolean isOverLimit() {
            return open.size() > mostOpen || openBytes > mostBytes;
        }

        long bytes() {
            return openBytes + closingBytes;
        }

        /** Whether so much memory awaits release that closing more connections would not help. */
        boolean isExhausted() {
            return bytes() > 1.25 * mostBytes;
        }

        Account oldest() {
            return open.iterator().next();
        }
    }

    /** One connection. */
    final class Account {
        private final Optional<String> address;
        private final Group ownGroup;
        private final List<Group> groups;
        private final Runnable close;
        private long waitingSince;
        private long bytes;

        private Account(Optional<String> address, Runnable close) {
            this.address = address;
            this.close = close;
            ownGroup = byAddress.computeIfAbsent(
                    address,
                    first -> first.isPresent()
                            ? new Group(MOST_FROM_ONE_ADDRESS, capacity.httpBytes() * 2 / 3)
                            : new Group(Integer.MAX_VALUE, Long.MAX_VALUE));
            groups = List.of(all, ownGroup);
            groups.forEach(group -> group.open.add(this));
            waitingSince = time.now();
        }

        /** Asks to hold this much memory, which may close other connections. If it may not, it is closed itself. */
        boolean hold(long wanted) {
            boolean allowed;
            synchronized (HttpConnections.this) {
                allowed = isOpen() && (wanted <= bytes || mayGrow());
                if (allowed) {
                    groups.forEach(group -> group.openBytes += wanted - bytes);
                    bytes = wanted;
                } else {
                    beginClosing();
                }
            }
            if (allowed) {
                closeExcess(ownGroup);
            } else {
                close.run();
            }
            return allowed;
        }

        void answered() {
            synchronized (HttpConnections.this) {
                waitingSince = time.now();
                for (Group group : groups) {
                    if (group.open.remove(this)) {
                        group.open.add(this);
                    }
                }
            }
        }

        /** Jetty has released the connection, or upgraded it to a WebSocket. */
        void end() {
            synchronized (HttpConnections.this) {
                beginClosing();
                groups.forEach(group -> group.closingBytes -= bytes);
                bytes = 0;
                if (ownGroup.open.isEmpty() && ownGroup.bytes() == 0) {
                    byAddress.remove(address, ownGroup);
                }
            }
        }

        /** When the node's memory is exhausted, only addresses that hold little may take more. */
        private boolean mayGrow() {
            if (!all.isExhausted()) {
                return !ownGroup.isExhausted();
            }
            return ownGroup.bytes() < LITTLE_BYTES && all.bytes() < 1.5 * all.mostBytes;
        }

        private boolean isOpen() {
            return all.open.contains(this);
        }

        private Account beginClosing() {
            for (Group group : groups) {
                if (group.open.remove(this)) {
                    group.openBytes -= bytes;
                    group.closingBytes += bytes;
                }
            }
            return this;
        }
    }
}
