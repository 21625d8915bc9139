package noughts.server.live.push;

import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.interaso.webpush.VapidKeys;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import noughts.server.TestServer;

/** A push service that writes down what it is sent. {@code e2e/system/push.spec.js} has one that also decrypts. */
final class LoopbackService implements AutoCloseable {
    static final int NO_ANSWER = 0;
    static final String PUBLIC_KEY =
            Base64.getUrlEncoder().encodeToString(VapidKeys.generate().getApplicationServerKey());

    record Post(String path, Headers headers) {}

    final List<Post> posts = new CopyOnWriteArrayList<>();
    volatile int status = 201;
    volatile Map<String, String> answerHeaders = Map.of();

    private final HttpServer http;

    LoopbackService() {
        try {
            http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 100);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        http.createContext("/", this::answer);
        http.start();
    }

    static HttpResponse<String> put(TestServer server, String code, String key, String body) {
        return server.send(
                server.request("/api/v1/lobbies/" + code + "/push").PUT(HttpRequest.BodyPublishers.ofString(body)),
                "Authorization",
                "Bearer " + key);
    }

    static String subscription(String endpoint) {
        return "{\"endpoint\":\"%s\",\"expirationTime\":null,\"keys\":{\"p256dh\":\"%s\",\"auth\":\"AAAAAAAAAAAAAAAAAAAAAA\"}}"
                .formatted(endpoint, PUBLIC_KEY);
    }

    String origin() {
        return "http://127.0.0.1:" + http.getAddress().getPort();
    }

    void subscribe(TestServer server, String code, String key, String path) {
        HttpResponse<String> reply = put(server, code, key, subscription(origin() + path));
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(204);
    }

    List<String> paths() {
        return posts.stream().map(Post::path).toList();
    }

    void awaitPosts(int count) {
        eventually(() -> assertThat(posts).hasSize(count));
    }

    private void answer(HttpExchange exchange) throws IOException {
        exchange.getRequestBody().readAllBytes();
        int answered = status;
        posts.add(new Post(exchange.getRequestURI().getPath(), exchange.getRequestHeaders()));
        if (answered != NO_ANSWER) {
            answerHeaders.forEach(exchange.getResponseHeaders()::add);
            exchange.sendResponseHeaders(answered, -1);
            exchange.close();
        }
    }

    @Override
    public void close() {
        http.stop(0);
    }
}
