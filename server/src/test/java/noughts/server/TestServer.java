package noughts.server;

import static noughts.server.Wait.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import noughts.server.live.SlowWork;
import noughts.server.live.Time;
import noughts.server.store.StoreException;
import picocli.CommandLine;

/** A real server on a free loopback port. */
final class TestServer implements AutoCloseable {
    static final String ADA = "adas-key-adas-key-adas-key";
    static final String BEN = "bens-key-bens-key-bens-key";
    static final String CAL = "cals-key-cals-key-cals-key";
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static final AtomicInteger SEEDS = new AtomicInteger();

    private final Server server;
    /** The address that its requests say they were forwarded for, if any. */
    private final String client;

    private boolean closed;

    /** Bots think on the caller's thread, so that a test knows when they are done. */
    TestServer(String database, Time time, String... arguments) {
        this(database, time, new SlowWork(Runnable::run, Runnable::run, 10), arguments);
    }

    TestServer(String database, Time time, SlowWork slowWork, String... arguments) {
        client = null;
        var options = new Options();
        new CommandLine(options).parseArgs(arguments);
        options.host = "127.0.0.1";
        options.port = 0;
        options.database = database;
        try {
            server = Server.start(options, time, new SplittableRandom(SEEDS.incrementAndGet()), slowWork);
        } catch (IOException | StoreException e) {
            throw new IllegalStateException(e);
        }
    }

    private TestServer(Server server, String client) {
        this.server = server;
        this.client = client;
    }

    /** The same server, as a client with this address uses it. The server must trust loopback as a proxy. */
    TestServer from(String address) {
        return new TestServer(server, address);
    }

    int port() {
        return server.web().port();
    }

    HttpRequest.Builder request(String path) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port() + path));
        return client == null ? request : request.header("X-Forwarded-For", client);
    }

    HttpResponse<String> send(HttpRequest.Builder request, String... headers) {
        HttpRequest built = (headers.length == 0 ? request : request.headers(headers)).build();
        HttpResponse<String> answer = await(HTTP.sendAsync(built, HttpResponse.BodyHandlers.ofString()));
        assertThat(spec().faultsOf(answer)).as("%s: %s", answer, answer.body()).isEmpty();
        return answer;
    }

    HttpResponse<String> get(String path, String... headers) {
        return send(request(path), headers);
    }

    HttpResponse<String> post(String body, String... headers) {
        return send(request("/api/v1/lobbies").POST(HttpRequest.BodyPublishers.ofString(body)), headers);
    }

    HttpResponse<String> delete(String code, String key) {
        return send(request("/api/v1/lobbies/" + code).DELETE(), "Authorization", "Bearer " + key);
    }

    /** Asks for a lobby with Ada's key and these fields. */
    HttpResponse<String> tryCreate(String fields, String... headers) {
        return post(Jsons.object(fields).put("key", ADA).toString(), headers);
    }

    String create(String fields) {
        HttpResponse<String> reply = tryCreate(fields);
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(201);
        return Jsons.json(reply.body()).get("code").asText();
    }

    JsonNode api(String path) {
        return Jsons.json(get("/api/v1/" + path).body());
    }

    /** A socket that has said nothing yet. */
    Player open(String code) {
        return new Player(URI.create("ws://127.0.0.1:" + port() + "/api/v1/lobbies/" + code + "/ws"), spec(), client);
    }

    /** Asks for a room with the organiser's key and these fields. */
    HttpResponse<String> tryCreateRoom(String fields) {
        String body = Jsons.object(fields).put("key", Group.ORGANISER).toString();
        return send(request("/api/v1/rooms").POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    String createRoom(String fields) {
        HttpResponse<String> reply = tryCreateRoom(fields);
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(201);
        return Jsons.json(reply.body()).get("code").asText();
    }

    HttpResponse<String> deleteRoom(String code, String key) {
        return send(request("/api/v1/rooms/" + code).DELETE(), "Authorization", "Bearer " + key);
    }

    Player openRoom(String code) {
        return new Player(URI.create("ws://127.0.0.1:" + port() + "/api/v1/rooms/" + code + "/ws"), spec(), client);
    }

    Player openSeeker() {
        return new Player(URI.create("ws://127.0.0.1:" + port() + "/api/v1/seek/ws"), spec(), client);
    }

    /** A socket whose seek has been dealt with. */
    Player seek(String key, String fields) {
        return openSeeker()
                .sendText(
                        Jsons.object(fields).put("type", "seek").put("key", key).toString())
                .sync();
    }

    Player enterRoom(String code, String key) {
        return openRoom(code).hello(key).sync();
    }

    /** A socket that has been greeted. */
    Player enter(String code, String key) {
        return open(code).hello(key).sync();
    }

    /** Ada as X and Ben as O, at the start of round 1. */
    Friends friends(String fields) {
        return friends(fields, this);
    }

    Friends friends(String fields, TestServer bensNode) {
        String code = create(fields);
        Player ada = enter(code, ADA);
        Player ben = bensNode.enter(code, BEN).send("join", "name: 'Ben'");
        ada.awaitState("phase: 'playing'");
        ben.awaitState("phase: 'playing'");
        // The clock's timer is armed just after the state is sent, and time must not move in between.
        ben.sync();
        return new Friends(code, ada, ben);
    }

    double metric(String name) {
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
            assertThat(Player.takeFaults())
                    .as("frames that the spec doesn't describe")
                    .isEmpty();
        }
    }
}
