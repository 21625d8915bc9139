package noughts.server.web.socket;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import noughts.server.common.Refusal;
import noughts.server.live.async.Time;
import noughts.server.web.limits.Capacity;
import noughts.server.web.limits.Limits;
import noughts.server.web.limits.RefusalCounts;
import noughts.server.web.socket.FlowControl.FrameMemory;
import org.eclipse.jetty.websocket.core.CloseStatus;

/** Every WebSocket on this node. One timer checks on them all. */
public final class OpenSockets {
    private static final long CHECK_EVERY_MS = 1000;
    private static final long STOP_WITHIN_MS = 2000;
    private static final int MOST_EXTRA_CONNECTIONS = 256;

    private final Set<ClientSocket> open = ConcurrentHashMap.newKeySet();
    /** Sockets that wait for the client's half of the closing handshake, oldest first. Guarded by this. */
    private final Set<ClientSocket> closing = new LinkedHashSet<>();

    private final int mostSockets;
    /** Open and closing together. It is above mostSockets, so that a full node can still finish its refusals. */
    private final int mostConnections;

    private final FrameMemory frameMemory;
    private final RefusalCounts refusals;
    private final Time time;
    private volatile boolean stopping;

    public OpenSockets(Capacity capacity, RefusalCounts refusals, Time time, MeterRegistry meters) {
        mostSockets = capacity.sockets();
        mostConnections = mostSockets + Math.min(MOST_EXTRA_CONNECTIONS, (capacity.connections() - mostSockets) / 2);
        frameMemory = new FrameMemory(capacity.frameBytes());
        this.refusals = refusals;
        this.time = time;
        Gauge.builder("noughts.sockets", open::size)
                .description("Open WebSockets")
                .register(meters);
        time.every(CHECK_EVERY_MS, () -> {
            long now = time.now();
            open.forEach(socket -> socket.check(now));
            closingNow().forEach(socket -> socket.flow().check(now));
        });
    }

    /** The connections that sockets hold, including those that are closing. */
    public synchronized int count() {
        return open.size() + closing.size();
    }

    /** A socket over a limit is accepted and then told why, since a page can't read a failed upgrade's status. */
    void admit(ClientSocket socket, Limits.AddressLimits addressLimits) {
        open.add(socket);
        oldestOverLimit().ifPresent(oldest -> oldest.flow().drop());
        if (!addressLimits.takeSocket()) {
            socket.dismiss(Refusal.Reason.RATE_LIMITED.because("too many sockets from this address"));
        } else if (open.size() > mostSockets) {
            socket.dismiss(Refusal.Reason.FULL.because("this server has as many sockets as it can take"));
        } else if (stopping) {
            closeForShutdown(socket);
        }
    }

    synchronized void awaitHandshake(ClientSocket socket) {
        if (open.remove(socket)) {
            closing.add(socket);
        }
    }

    synchronized void forget(ClientSocket socket) {
        open.remove(socket);
        closing.remove(socket);
        if (stopping && count() == 0) {
            notifyAll();
        }
    }

    /** Closes every socket with 1001, and gives the clients a moment to answer. */
    public void stop() throws InterruptedException {
        stopping = true;
        open.forEach(OpenSockets::closeForShutdown);
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(STOP_WITHIN_MS);
        synchronized (this) {
            while (count() > 0 && System.nanoTime() < deadline) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        }
        closingNow().forEach(socket -> socket.flow().drop());
    }

    FrameMemory frameMemory() {
        return frameMemory;
    }

    RefusalCounts refusals() {
        return refusals;
    }

    Time time() {
        return time;
    }

    private synchronized List<ClientSocket> closingNow() {
        return List.copyOf(closing);
    }

    /** The closing socket to drop for a new one, so that clients who never finish closing can't fill the node. */
    private synchronized Optional<ClientSocket> oldestOverLimit() {
        Optional<ClientSocket> oldest =
                count() > mostConnections ? closing.stream().findFirst() : Optional.empty();
        oldest.ifPresent(closing::remove);
        return oldest;
    }

    private static void closeForShutdown(ClientSocket socket) {
        socket.close(CloseStatus.SHUTDOWN, "stopping");
    }
}
