package noughts.server.web;

import static java.util.Objects.requireNonNull;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.util.Objects;
import java.util.Optional;
import noughts.server.live.async.Time;
import noughts.server.web.http.ApiCorsHandler;
import noughts.server.web.http.BufferedResponses;
import noughts.server.web.http.Routes;
import noughts.server.web.limits.Capacity;
import noughts.server.web.limits.HttpConnections;
import noughts.server.web.limits.Limits;
import noughts.server.web.limits.RefusalCounts;
import noughts.server.web.proxy.AllowedClients;
import noughts.server.web.proxy.Lan;
import noughts.server.web.proxy.Links;
import noughts.server.web.proxy.Proxies;
import noughts.server.web.socket.OpenSockets;
import noughts.server.web.socket.SocketTargets;
import noughts.server.web.socket.UpgradeHandler;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** The Javalin and Jetty that carry the routes and the sockets. */
public final class WebServer implements AutoCloseable {
    /** No request blocks a thread, and more threads would take CPU from the selector, which reads every move. */
    private static final int MOST_THREADS = 8 + 2 * Runtime.getRuntime().availableProcessors();

    private static final int ACCEPT_QUEUE = 1024;
    /** Other applications on the same host name add their cookies to our requests. */
    private static final int MOST_HEADER_BYTES = 64 << 10;
    /** By default the kernel buffers megabytes for each client that doesn't read. */
    private static final int SEND_BUFFER_BYTES = 128 << 10;

    private static final long STOP_WITHIN_MS = 2000;

    private final WebSettings settings;
    private final Capacity capacity;
    private final OpenSockets sockets;
    private final HttpConnections connections;
    private final Javalin javalin;

    public WebServer(
            WebSettings settings,
            Capacity capacity,
            Routes routes,
            SocketTargets targets,
            Time time,
            MeterRegistry meters) {
        this.settings = settings;
        this.capacity = capacity;
        var limits = new Limits(settings.rateLimited(), settings.proxies(), time);
        var links = new Links(settings.publicUrl(), settings.host(), settings.proxies());
        var metricsReaders = new AllowedClients(settings.metricsFrom(), settings.proxies());
        var refusals = new RefusalCounts(meters);
        sockets = new OpenSockets(capacity, refusals, time, meters);
        connections = new HttpConnections(capacity, limits, sockets::count, time);
        Gauge.builder("noughts.http.connections", connections::count)
                .description("Open connections that aren't WebSockets")
                .register(meters);
        Gauge.builder("noughts.work.waiting", limits::waitingWork)
                .description("Steps, frames, requests and tables that wait for their address's allowance")
                .register(meters);
        javalin = Javalin.create(config -> {
            configure(config);
            routes.addTo(config.routes, links, limits, refusals, settings.frameAncestors(), metricsReaders);

            config.jetty.modifyServer(server -> {
                var http = new BufferedResponses(new ApiCorsHandler(settings.corsOrigins(), server.getHandler()));
                var upgrades = new UpgradeHandler(sockets, limits, http);
                upgrades.serve(targets);
                server.setHandler(upgrades);
            });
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
            String where = settings.host() == null ? "" : " of " + settings.host();
            String why = Objects.requireNonNullElse(cause.getMessage(), "no such address");
            throw new IOException(
                    "can't listen on port " + settings.port() + where + ": " + why + "; see "
                            + (settings.host() == null ? "--port" : "--host and --port"),
                    e);
        }
    }

    public int port() {
        return javalin.port();
    }

    /** The address for a browser on this machine. */
    public String localUrl() {
        String host = settings.host();
        boolean everywhere = host == null
                || Proxies.literal(host).filter(InetAddress::isAnyLocalAddress).isPresent();
        return url(everywhere ? "localhost" : Lan.inUrl(requireNonNull(host)));
    }

    /** The address for others on the local network, if they can reach the server. */
    public Optional<String> lanUrl() {
        return Lan.address(settings.host()).map(this::url);
    }

    @Override
    public void close() {
        try {
            sockets.stop();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        // Lets requests in progress finish.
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
            var connector = new BatchingConnector(server, http, connections);
            connector.setAcceptedSendBufferSize(SEND_BUFFER_BYTES);
            connector.setHost(settings.host());
            connector.setPort(settings.port());
            // After a restart all clients reconnect at once.
            connector.setAcceptQueueSize(ACCEPT_QUEUE);
            connector.setShutdownIdleTimeout(100);
            server.addBean(new NetworkConnectionLimit(capacity.connections(), connector));
            return connector;
        });
    }
}
