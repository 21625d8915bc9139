package noughts.server.web;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import noughts.server.live.LiveLobbies;
import noughts.server.live.Registry;
import noughts.server.live.Time;
import noughts.server.lobby.Refusal;
import noughts.server.store.Store;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** The routes, and the Jetty under them. */
public final class WebServer implements AutoCloseable {
    private static final int MOST_THREADS = 100;
    private static final int ACCEPT_QUEUE = 1024;
    /** Other applications on the same host name add their cookies to our requests. */
    private static final int MOST_HEADER_BYTES = 64 << 10;
    /** Left to itself the kernel gives megabytes to each client that doesn't read. */
    private static final int SEND_BUFFER_BYTES = 128 << 10;

    private static final long STOP_WITHIN_MS = 2000;

    private final Hosting hosting;
    private final Capacity capacity;
    private final Store store;
    private final Assets assets;
    private final PrometheusMeterRegistry meters;
    private final Links links;
    private final Sockets sockets;
    private final HttpConnections connections;
    private final Api api;
    private final Pages pages;
    private final Problems problems;
    private final Javalin javalin;

    public WebServer(
            Hosting hosting,
            Capacity capacity,
            Store store,
            Registry registry,
            LiveLobbies live,
            Assets assets,
            Time time,
            PrometheusMeterRegistry meters) {
        this.hosting = hosting;
        this.capacity = capacity;
        this.store = store;
        this.assets = assets;
        this.meters = meters;
        var limits = new Limits(hosting, time);
        var finder = new Finder(store, limits);
        var refusals = new Refusals(meters);
        links = new Links(hosting);
        sockets = new Sockets(live, limits, refusals, time, capacity, meters);
        connections = new HttpConnections(capacity, limits, sockets::count, time);
        Gauge.builder("noughts.http.connections", connections::count)
                .description("Open connections that aren't WebSockets")
                .register(meters);
        api = new Api(registry, live, store, finder, limits, links, time);
        pages = new Pages(assets, finder, links, refusals);
        problems = new Problems(refusals, pages);
        javalin = Javalin.create(config -> {
            configure(config);
            route(config.routes);
            problems.handleFor(config.routes);
        });
    }

    /** Starts to listen, or says in one line why it can't. */
    public void start() throws IOException {
        try {
            javalin.start();
        } catch (RuntimeException e) {
            Throwable cause = e;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            String where = hosting.host() == null ? "" : " of " + hosting.host();
            String why = Objects.requireNonNullElse(cause.getMessage(), "no such address");
            throw new IOException(
                    "can't listen on port " + hosting.port() + where + ": " + why + "; see "
                            + (hosting.host() == null ? "--port" : "--host and --port"),
                    e);
        }
    }

    public int port() {
        return javalin.port();
    }

    /** The address for a browser on this machine. */
    public String localUrl() {
        String host = hosting.host();
        boolean everywhere = host == null
                || Proxies.literal(host).filter(InetAddress::isAnyLocalAddress).isPresent();
        return url(everywhere ? "localhost" : Lan.inUrl(requireNonNull(host)));
    }

    /** The address for others on the local network, if they can reach the server. */
    public Optional<String> lanUrl() {
        return Lan.address(hosting.host()).map(this::url);
    }

    @Override
    public void close() {
        try {
            sockets.stop();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        // Lets requests that are under way have their answers.
        javalin.jettyServer().server().setStopTimeout(STOP_WITHIN_MS);
        javalin.stop();
    }

    private String url(String host) {
        return "http://" + host + ":" + port() + "/";
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.http.prefer405over404 = true;
        config.jetty.threadPool = new QueuedThreadPool(MOST_THREADS, 4);
        config.jetty.addConnector((server, http) -> {
            http.setRequestHeaderSize(MOST_HEADER_BYTES);
            // The cache would take about 100 KB for each connection.
            http.setHeaderCacheSize(0);
            var connector = new SelectorConnector(server, http, connections);
            connector.setAcceptedSendBufferSize(SEND_BUFFER_BYTES);
            connector.setHost(hosting.host());
            connector.setPort(hosting.port());
            // After a restart everybody comes back at once.
            connector.setAcceptQueueSize(ACCEPT_QUEUE);
            connector.setShutdownIdleTimeout(100);
            server.addBean(new NetworkConnectionLimit(capacity.connections(), connector));
            return connector;
        });
        config.jetty.modifyServer(server -> server.setHandler(sockets.route(new WholeAnswers(server.getHandler()))));
    }

    private void route(RoutesConfig routes) {
        routes.before(new SecurityHeaders(links, assets)::add);
        routes.post("/api/v1/lobbies", api::create);
        get(routes, "/api/v1/lobbies/{code}", api::state);
        get(routes, "/api/v1/lobbies/{code}/rounds", api::rounds);
        get(routes, "/api/v1/lobbies/{code}/qr.svg", api::qrCode);
        get(routes, "/api/v1/lobbies/{code}/ws", problems::notAnUpgrade);
        get(routes, "/api/v1/analysis", api::analysis);

        List.of("/", "/learn", "/review").forEach(path -> get(routes, path, pages::plain));
        get(routes, "/l/<code>", pages::lobby);
        get(routes, "/manifest.webmanifest", pages::manifest);
        get(routes, "/assets/{build}/<file>", assets::serve);

        get(routes, "/healthz", request -> request.result("ok\n"));
        get(routes, "/readyz", this::readiness);
        get(
                routes,
                "/metrics",
                request -> request.contentType("text/plain; version=0.0.4; charset=utf-8")
                        .result(meters.scrape()));
    }

    private void readiness(Context request) {
        Later.answer(
                request,
                () -> store.canStore()
                        .thenCompose(can -> can
                                ? completedFuture("ok\n")
                                : CompletableFuture.<String>failedFuture(Refusal.unavailable())),
                request::result);
    }

    /** Left to itself Javalin answers every HEAD with 200, which would fool a health check. */
    private static void get(RoutesConfig routes, String path, Handler handler) {
        routes.get(path, handler);
        routes.head(path, handler);
    }
}
