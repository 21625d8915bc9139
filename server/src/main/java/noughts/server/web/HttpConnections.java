package noughts.server.web;

import java.net.InetAddress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntSupplier;
import noughts.server.live.Time;
import org.jspecify.annotations.Nullable;

/**
 * The connections that aren't sockets, and the memory that they hold. Past a limit, the one that has gone longest
 * without an answer is closed: that is an idle or a stalled one, so a newcomer always gets in.
 */
final class HttpConnections {
    /** A browser opens 6, so a class of 200 needs 1,200. */
    private static final int MOST_FROM_ONE_ADDRESS = 2000;
    /** Shedding begins this far from the node's last connection, at which new ones would have to wait. */
    private static final int HEADROOM = 32;
    /** When only connections are short, one this young is spared, since it is probably about to be served. */
    private static final long GRACE_MS = 1000;

    private final Capacity capacity;
    private final Limits limits;
    private final IntSupplier sockets;
    private final Time time;
    private final Group all = new Group();
    private final Map<String, Group> byAddress = new HashMap<>();

    HttpConnections(Capacity capacity, Limits limits, IntSupplier sockets, Time time) {
        this.capacity = capacity;
        this.limits = limits;
        this.sockets = sockets;
        this.time = time;
        time.every(GRACE_MS, () -> shed(null));
    }

    /** Counts a new connection, which {@code close} can end. */
    Account open(InetAddress peer, Runnable close) {
        var account = new Account(limits.directAddress(peer), close);
        synchronized (this) {
            account.enter();
        }
        return account;
    }

    synchronized int count() {
        return all.accounts.size();
    }

    private void shed(@Nullable String address) {
        List<Account> excess = new ArrayList<>(0);
        synchronized (this) {
            Group group = byAddress.get(address);
            while (group != null && isTooMuchForOneAddress(group)) {
                excess.add(group.oldest().leave());
            }
            while (!all.accounts.isEmpty() && isTooMuchForTheNode()) {
                excess.add(all.oldest().leave());
            }
        }
        excess.forEach(account -> account.close.run());
    }

    private boolean isTooMuchForOneAddress(Group group) {
        return group.accounts.size() > MOST_FROM_ONE_ADDRESS || group.bytes > capacity.httpBytes() * 2 / 3;
    }

    private boolean isTooMuchForTheNode() {
        boolean crowded = all.accounts.size() + sockets.getAsInt() > capacity.connections() - HEADROOM;
        return all.bytes > capacity.httpBytes() || (crowded && time.now() - all.oldest().since >= GRACE_MS);
    }

    private static final class Group {
        /** Longest without an answer first. */
        final Set<Account> accounts = new LinkedHashSet<>();

        long bytes;

        Account oldest() {
            return accounts.iterator().next();
        }
    }

    /** One connection. */
    final class Account {
        private final @Nullable String address;
        private final Runnable close;
        private final List<Group> groups = new ArrayList<>(2);
        private long since;
        private long bytes;

        private Account(@Nullable String address, Runnable close) {
            this.address = address;
            this.close = close;
        }

        /** Says how much memory it now holds, which may close it or others. */
        void holds(long newBytes) {
            synchronized (HttpConnections.this) {
                groups.forEach(group -> group.bytes += newBytes - bytes);
                bytes = newBytes;
            }
            shed(address);
        }

        void answered() {
            synchronized (HttpConnections.this) {
                since = time.now();
                for (Group group : groups) {
                    group.accounts.remove(this);
                    group.accounts.add(this);
                }
            }
        }

        /** It has closed, or become a socket. */
        void end() {
            synchronized (HttpConnections.this) {
                leave();
            }
        }

        private void enter() {
            since = time.now();
            groups.add(all);
            if (address != null) {
                groups.add(byAddress.computeIfAbsent(address, first -> new Group()));
            }
            groups.forEach(group -> group.accounts.add(this));
        }

        private Account leave() {
            for (Group group : groups) {
                group.accounts.remove(this);
                group.bytes -= bytes;
            }
            groups.clear();
            byAddress.computeIfPresent(address, (same, group) -> group.accounts.isEmpty() ? null : group);
            return this;
        }
    }
}
