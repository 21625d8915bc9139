package noughts.server.web.socket;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import noughts.server.common.Refusal;
import noughts.server.live.Time;
import noughts.server.web.limits.Capacity;
import noughts.server.web.limits.Limits;
import noughts.server.web.limits.RefusalCounts;
import org.eclipse.jetty.websocket.core.CloseStatus;

/** Every WebSocket on this node. One timer checks on them all. */
public final class Sockets {
    private static final long CHECK_EVERY_MS = 1000;
    private static final long GOODBYE_MS = 2000;

    private final Set<Socket> open = ConcurrentHashMap.newKeySet();
    private final int mostSockets;
    private final FrameMemory frameMemory;
    private final RefusalCounts refusals;
    private final Time time;
    private volatile boolean stopping;

    public Sockets(Capacity capacity, RefusalCounts refusals, Time time, MeterRegistry meters) {
        mostSockets = capacity.sockets();
        frameMemory = new FrameMemory(capacity.frameBytes());
        this.refusals = refusals;
        this.time = time;
        Gauge.builder("noughts.sockets", open::size)
                .description("Open WebSockets")
                .register(meters);
        time.every(CHECK_EVERY_MS, () -> {
            long now = time.now();
            open.forEach(socket -> socket.check(now));
        });
    }

    public int count() {
        return open.size();
    }

    /** A socket over a limit is let in to be told why, since a page can't read the status of a failed upgrade. */
    void admit(Socket socket, Limits.Allowance allowance) {
        open.add(socket);
        if (!allowance.takeSocket()) {
            socket.dismiss(Refusal.Reason.RATE_LIMITED.because("too many sockets from this address"));
        } else if (open.size() > mostSockets) {
            socket.dismiss(Refusal.Reason.FULL.because("this server has as many sockets as it can take"));
        } else if (stopping) {
            sayGoodbye(socket);
        }
    }

    void forget(Socket socket) {
        open.remove(socket);
        if (stopping && open.isEmpty()) {
            synchronized (this) {
                notifyAll();
            }
        }
    }

    /** Closes every socket with 1001, and gives the closing frames a moment to leave. */
    public void stop() throws InterruptedException {
        stopping = true;
        open.forEach(Sockets::sayGoodbye);
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(GOODBYE_MS);
        synchronized (this) {
            while (!open.isEmpty() && System.nanoTime() < deadline) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        }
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

    private static void sayGoodbye(Socket socket) {
        socket.wire().close(CloseStatus.SHUTDOWN, "stopping");
    }
}
