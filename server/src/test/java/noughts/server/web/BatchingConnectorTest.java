package noughts.server.web;

import static noughts.server.testing.Wait.await;
import static org.assertj.core.api.Assertions.assertThat;

import io.javalin.Javalin;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import noughts.server.live.async.SystemTime;
import noughts.server.testing.Wait;
import noughts.server.web.limits.Capacity;
import noughts.server.web.limits.HttpConnections;
import noughts.server.web.limits.Limits;
import noughts.server.web.proxy.Proxies;
import org.eclipse.jetty.util.thread.strategy.AdaptiveExecutionStrategy;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Fails when a Jetty upgrade changes which thread reads a frame, or starts to run HTTP handlers on the selector. */
class BatchingConnectorTest {
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final BlockingQueue<String> frames = new LinkedBlockingQueue<>();
    private final SystemTime time = new SystemTime();
    private final Javalin javalin = Javalin.start(config -> {
        config.jetty.addConnector((server, http) -> {
            var connector = new BatchingConnector(server, http, connections());
            connector.setHost("127.0.0.1");
            return connector;
        });
        config.routes.get("/", request -> request.result("ok"));
        config.routes.ws("/", ws -> ws.onMessage(frame -> frames.add(frame.message())));
    });

    @AfterEach
    void stop() {
        javalin.stop();
        time.close();
    }

    private HttpConnections connections() {
        return new HttpConnections(
                Capacity.forSockets(100), new Limits(false, new Proxies(List.of()), time), () -> 0, time);
    }

    /** How many tasks the selectors have run in a way that needs another thread. */
    private long handOffs() {
        return javalin.jettyServer().server().getContainedBeans(AdaptiveExecutionStrategy.class).stream()
                .mapToLong(strategy -> strategy.getEPCTasksConsumed() + strategy.getPECTasksExecuted())
                .sum();
    }

    @Test
    void framesNeedNoOtherThread() throws InterruptedException {
        WebSocket socket = await(client.newWebSocketBuilder()
                .buildAsync(URI.create("ws://127.0.0.1:" + javalin.port()), new WebSocket.Listener() {}));
        long before = handOffs();

        for (int frame = 0; frame < 100; frame++) {
            await(socket.sendText("move", true));
            assertThat(frames.poll(Wait.SECONDS, TimeUnit.SECONDS)).isEqualTo("move");
        }

        assertThat(handOffs() - before).isLessThan(5);
    }

    @Test
    void httpRequestsStillGetOne() throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + javalin.port()))
                .build();

        // A request that follows closely on the last can be read without the selector, so each has its own connection.
        for (int i = 0; i < 10; i++) {
            HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.discarding());
        }

        assertThat(handOffs()).isGreaterThanOrEqualTo(10);
    }
}
