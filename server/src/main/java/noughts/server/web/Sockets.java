package noughts.server.web;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import noughts.server.live.Client;
import noughts.server.live.LiveLobbies;
import noughts.server.live.Time;
import noughts.server.live.Visitor;
import noughts.server.lobby.Code;
import noughts.server.lobby.Key;
import noughts.server.lobby.Refusal;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.pathmap.RegexPathSpec;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.eclipse.jetty.websocket.core.FrameHandler;
import org.eclipse.jetty.websocket.core.WebSocketComponents;
import org.eclipse.jetty.websocket.core.WebSocketExtensionRegistry;
import org.eclipse.jetty.websocket.core.server.WebSocketUpgradeHandler;
import org.jspecify.annotations.Nullable;

/** Every WebSocket on this node. One timer checks on them all. */
final class Sockets {
    private static final Pattern PATH = Pattern.compile("^/api/v1/lobbies/([^/]+)/ws/?$");
    private static final long CHECK_EVERY_MS = 1000;
    /** A socket keeps its address, parsed, for as long as it lives. */
    private static final int LONGEST_ADDRESS = 1024;

    private static final long GOODBYE_MS = 2000;

    private final Set<Socket> open = ConcurrentHashMap.newKeySet();
    private final AtomicLong backlog = new AtomicLong();
    private final AtomicLong unfinished = new AtomicLong();
    private final LiveLobbies live;
    private final Limits limits;
    private final Refusals refusals;
    private final Time time;
    private final Capacity capacity;
    private volatile boolean stopping;

    Sockets(LiveLobbies live, Limits limits, Refusals refusals, Time time, Capacity capacity, MeterRegistry meters) {
        this.live = live;
        this.limits = limits;
        this.refusals = refusals;
        this.time = time;
        this.capacity = capacity;
        Gauge.builder("noughts.sockets", open::size)
                .description("Open WebSockets")
                .register(meters);
        time.every(CHECK_EVERY_MS, () -> {
            long now = time.now();
            open.forEach(socket -> socket.check(now));
        });
    }

    /** Takes the upgrades to a lobby's socket, and passes every other request on. */
    Handler route(@Nullable Handler others) {
        var components = new WebSocketComponents();
        // Compression would cost about 180 KB a socket to shrink messages of 600 bytes, and Jetty's other extensions
        // let a client choose how much work a frame is.
        WebSocketExtensionRegistry extensions = components.getExtensionRegistry();
        List.copyOf(extensions.getAvailableExtensionNames()).forEach(extensions::unregister);
        var route = new WebSocketUpgradeHandler(components);
        // Our own check does this job, since our pings would keep a dead peer from looking idle.
        route.getConfiguration().setIdleTimeout(Duration.ZERO);
        route.addMapping(new RegexPathSpec(PATH.pattern()), this::upgrade);
        route.setHandler(new AsPlainRequest(others));
        return route;
    }

    int count() {
        return open.size();
    }

    private @Nullable FrameHandler upgrade(Request request, Response response, Callback callback) {
        if (request.getHttpURI().asString().length() > LONGEST_ADDRESS) {
            Response.writeError(request, response, callback, HttpStatus.URI_TOO_LONG_414);
            return null;
        }
        String typedCode = PATH.matcher(request.getHttpURI().getDecodedPath()).replaceFirst("$1");
        Code code = Code.parse(typedCode).orElse(null);
        Limits.Allowance allowance = limits.of(request);
        return new Frames(session -> new Socket(this, session, code, allowance, limits));
    }

    /** A socket over a limit is let in to be told why, since a page can't read the status of a failed upgrade. */
    void admit(Socket socket, Limits.Allowance allowance) {
        open.add(socket);
        if (!allowance.takeSocket()) {
            socket.dismiss(Refusal.Reason.RATE_LIMITED.because("too many sockets from this address"));
        } else if (open.size() > capacity.sockets()) {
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
    void stop() throws InterruptedException {
        stopping = true;
        open.forEach(Sockets::sayGoodbye);
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(GOODBYE_MS);
        synchronized (this) {
            while (!open.isEmpty() && System.nanoTime() < deadline) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        }
    }

    Visitor arrive(Code code, @Nullable Key key, Client client) throws Refusal {
        return live.arrive(code, key, client);
    }

    byte[] error(Refusal refusal) {
        return refusals.message(refusal);
    }

    long now() {
        return time.now();
    }

    void addBacklog(int bytes) {
        backlog.addAndGet(bytes);
    }

    boolean isBacklogged() {
        return backlog.get() > capacity.frameBytes();
    }

    void addUnfinished(int bytes) {
        unfinished.addAndGet(bytes);
    }

    boolean hasTooMuchUnfinished() {
        return unfinished.get() > capacity.frameBytes();
    }

    private static void sayGoodbye(Socket socket) {
        socket.close(CloseStatus.SHUTDOWN, "stopping");
    }

    /** Javalin keeps any request that names a WebSocket version from its routes, which can explain a failed upgrade. */
    private static final class AsPlainRequest extends Handler.Wrapper {
        AsPlainRequest(@Nullable Handler routes) {
            super(routes);
        }

        @Override
        public boolean handle(Request request, Response response, Callback callback) throws Exception {
            if (!request.getHeaders().contains(HttpHeader.SEC_WEBSOCKET_VERSION)) {
                return super.handle(request, response, callback);
            }
            HttpFields rest = HttpFields.build(request.getHeaders()).remove(HttpHeader.SEC_WEBSOCKET_VERSION);
            Request plain = new Request.Wrapper(request) {
                @Override
                public HttpFields getHeaders() {
                    return rest;
                }
            };
            return super.handle(plain, response, callback);
        }
    }
}
