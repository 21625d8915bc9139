package noughts.server;

import static noughts.server.testing.Wait.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import noughts.server.live.async.Time;
import noughts.server.live.async.WorkerPools;
import noughts.server.store.database.StoreException;
import noughts.server.testing.Friends;
import noughts.server.testing.Group;
import noughts.server.testing.Jsons;
import noughts.server.testing.Spec;
import noughts.server.testing.TestClient;
import picocli.CommandLine;

/** A real server on a free loopback port. */
public final class TestServer implements AutoCloseable {
    public static final String ADA = "adas-key-adas-key-adas-key";
    public static final String BEN = "bens-key-bens-key-bens-key";
    public static final String CAL = "cals-key-cals-key-cals-key";
    public static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static final AtomicInteger SEEDS = new AtomicInteger();

    private final Server server;
    /** The address that its requests say they were forwarded for, if any. */
    private final String client;

    private boolean closed;

    /** Bots think on the caller's thread, so that a test knows when they are done. */
    public TestServer(String database, Time time, String... arguments) {
        this(database, time, new WorkerPools(Runnable::run, Runnable::run, 10), arguments);
    }

    public TestServer(String database, Time time, WorkerPools workers, String... arguments) {
        client = null;
        var options = new Options();
        new CommandLine(options).parseArgs(arguments);
        options.host = "127.0.0.1";
        options.port = 0;
        options.database = database;
        try {
            server = Server.start(options, time, new SplittableRandom(SEEDS.incrementAndGet()), workers);
        } catch (IOException | StoreException e) {
            throw new IllegalStateException(e);
        }
    }

    private TestServer(Server server, String client) {
        this.server = server;
        this.client = client;
    }

    /** The same server, as a client with this address uses it. The server must trust loopback as a proxy. */
    public TestServer from(String address) {
        return new TestServer(server, address);
    }

    public int port() {
        return server.web().port();
    }

    public HttpRequest.Builder request(String path) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port() + path));
        return client == null ? request : request.header("X-Forwarded-For", client);
    }

    public HttpResponse<String> send(HttpRequest.Builder request, String... headers) {
        HttpRequest built = (headers.length == 0 ? request : request.headers(headers)).build();
        HttpResponse<String> answer = await(HTTP.sendAsync(built, HttpResponse.BodyHandlers.ofString()));
        assertThat(spec().faultsOf(answer)).as("%s: %s", answer, answer.body()).isEmpty();
        return answer;
    }

    public HttpResponse<String> get(String path, String... headers) {
        return send(request(path), headers);
    }

    public HttpResponse<String> post(String body, String... headers) {
        return send(request("/api/v1/lobbies").POST(HttpRequest.BodyPublishers.ofString(body)), headers);
    }

    public HttpResponse<String> delete(String code, String key) {
        return send(request("/api/v1/lobbies/" + code).DELETE(), "Authorization", "Bearer " + key);
    }

    /** Asks for a lobby with Ada's key and these fields. */
    public HttpResponse<String> tryCreate(String fields, String... headers) {
        return post(Jsons.object(fields).put("key", ADA).toString(), headers);
    }

    public String create(String fields) {
        HttpResponse<String> reply = tryCreate(fields);
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(201);
        return Jsons.json(reply.body()).get("code").asText();
    }

    public JsonNode api(String path) {
        return Jsons.json(get("/api/v1/" + path).body());
    }

    /** A socket that has said nothing yet. */
    public TestClient open(String code) {
        return new TestClient(
                URI.create("ws://127.0.0.1:" + port() + "/api/v1/lobbies/" + code + "/ws"), spec(), client);
    }

    /** Asks for a room with the organiser's key and these fields. */
    public HttpResponse<String> tryCreateRoom(String fields) {
        String body = Jsons.object(fields).put("key", Group.ORGANISER).toString();
        return send(request("/api/v1/rooms").POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    public String createRoom(String fields) {
        HttpResponse<String> reply = tryCreateRoom(fields);
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(201);
        return Jsons.json(reply.body()).get("code").asText();
    }

    public HttpResponse<String> deleteRoom(String code, String key) {
        return send(request("/api/v1/rooms/" + code).DELETE(), "Authorization", "Bearer " + key);
    }

    public TestClient openRoom(String code) {
        return new TestClient(URI.create("ws://127.0.0.1:" + port() + "/api/v1/rooms/" + code + "/ws"), spec(), client);
    }

    public TestClient openSeeker() {
        return new TestClient(URI.create("ws://127.0.0.1:" + port() + "/api/v1/seek/ws"), spec(), client);
    }

    /** A socket whose seek has been dealt with. */
    public TestClient seek(String key, String fields) {
        return openSeeker()
                .sendText(
                        Jsons.object(fields).put("type", "seek").put("key", key).toString())
                .sync();
    }

    public TestClient enterRoom(String code, String key) {
        return openRoom(code).hello(key).sync();
    }

    /** A socket that has been greeted. */
    public TestClient enter(String code, String key) {
        return open(code).hello(key).sync();
    }

    /** Ada as X and Ben as O, at the start of round 1. */
    public Friends friends(String fields) {
        return friends(fields, this);
    }

    public Friends friends(String fields, TestServer bensNode) {
        String code = create(fields);
        TestClient ada = enter(code, ADA);
        TestClient ben = bensNode.enter(code, BEN).send("join", "name: 'Ben'");
        ada.awaitState("phase: 'playing'");
        ben.awaitState("phase: 'playing'");
        // The clock's timer is armed just after the state is sent, and time must not move in between.
        ben.sync();
        return new Friends(code, ada, ben);
    }

    public double metric(String name) {
        return get("/metrics")
                .body()
                .lines()
                .filter(line -> line.startsWith(name + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(name.length() + 1)))
                .findFirst()
                .orElseThrow();
    }

    private Spec spec() {
        return Spec.servedAt(URI.create("http://127.0.0.1:" + port() + "/api/v1/"));
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            server.close();
            assertThat(TestClient.takeFaults())
                    .as("frames that the spec doesn't describe")
                    .isEmpty();
        }
    }
}
