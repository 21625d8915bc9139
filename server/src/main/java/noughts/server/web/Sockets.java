package noughts.server.web;

import static java.util.Objects.requireNonNull;

import io.javalin.http.Context;
import io.javalin.websocket.WsConfig;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import noughts.server.live.Client;
import noughts.server.live.LiveLobbies;
import noughts.server.live.Time;
import noughts.server.live.Visitor;
import noughts.server.lobby.Code;
import noughts.server.lobby.Key;
import noughts.server.lobby.Refusal;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;

/** Every WebSocket on this node. One timer checks on them all. */
final class Sockets {
    private static final String ALLOWANCE = "allowance";
    private static final long CHECK_EVERY_MS = 1000;
    private static final long MOST_BACKLOG_CHARS = 16 << 20;
    private static final long GOODBYE_MS = 2000;

    private final Map<Session, Socket> open = new ConcurrentHashMap<>();
    private final AtomicLong backlog = new AtomicLong();
    private final LiveLobbies live;
    private final Limits limits;
    private final Refusals refusals;
    private final Time time;
    private final int mostSockets;
    private volatile boolean stopping;

    Sockets(LiveLobbies live, Limits limits, Refusals refusals, Time time, int mostSockets, MeterRegistry meters) {
        this.live = live;
        this.limits = limits;
        this.refusals = refusals;
        this.time = time;
        this.mostSockets = mostSockets;
        Gauge.builder("noughts.sockets", open::size)
                .description("Open WebSockets")
                .register(meters);
        time.every(CHECK_EVERY_MS, () -> {
            long now = time.now();
            open.values().forEach(socket -> socket.check(now));
        });
    }

    void beforeUpgrade(Context request) {
        request.attribute(ALLOWANCE, limits.of(request));
    }

    void handle(WsConfig ws) {
        ws.onConnect(
                event -> opened(event.session, event.pathParam("code"), requireNonNull(event.attribute(ALLOWANCE))));
        ws.onMessage(event -> ifOpen(event.session, socket -> socket.receive(event.message())));
        ws.onBinaryMessage(event -> ifOpen(event.session, socket -> socket.receive(null)));
        ws.onPong(event -> ifOpen(event.session, Socket::heard));
        ws.onClose(event -> closed(event.session));
        ws.onError(event -> closed(event.session));
    }

    /** A socket over a limit is let in to be told why, since a page can't read the status of a failed upgrade. */
    private void opened(Session session, String typedCode, Limits.Allowance allowance) {
        var socket = new Socket(this, session, Code.parse(typedCode).orElse(null), allowance, limits.messageGate());
        open.put(session, socket);
        if (!allowance.takeSocket()) {
            socket.dismiss(Refusal.Reason.RATE_LIMITED.because("too many sockets from this address"));
        } else if (open.size() > mostSockets) {
            socket.dismiss(Refusal.Reason.FULL.because("this server has as many sockets as it can take"));
        } else if (stopping) {
            sayGoodbye(socket);
        }
    }

    /** A broken connection is reported more than once. */
    void closed(Session session) {
        Socket socket = open.remove(session);
        if (socket != null) {
            socket.closed();
        }
        if (stopping && open.isEmpty()) {
            synchronized (this) {
                notifyAll();
            }
        }
    }

    /** Closes every socket with 1001, and gives the closing frames a moment to leave. */
    void stop() throws InterruptedException {
        stopping = true;
        open.values().forEach(Sockets::sayGoodbye);
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(GOODBYE_MS);
        synchronized (this) {
            while (!open.isEmpty() && System.nanoTime() < deadline) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        }
    }

    Visitor arrive(Code code, @Nullable Key key, Client client) {
        return live.arrive(code, key, client);
    }

    String error(Refusal refusal) {
        return refusals.message(refusal);
    }

    long now() {
        return time.now();
    }

    void addBacklog(int chars) {
        backlog.addAndGet(chars);
    }

    boolean isBacklogged() {
        return backlog.get() > MOST_BACKLOG_CHARS;
    }

    private static void sayGoodbye(Socket socket) {
        socket.close(StatusCode.SHUTDOWN, "stopping");
    }

    private void ifOpen(Session session, Consumer<Socket> action) {
        Socket socket = open.get(session);
        if (socket != null) {
            action.accept(socket);
        }
    }
}
