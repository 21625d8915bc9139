package noughts.server.web.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.BEN;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Jsons.json;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import noughts.server.testing.Friends;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.RawSocket;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;

class LimitsTest extends OnSqlite {
    @Override
    public String[] options() {
        return new String[] {"--trusted-proxy=127.0.0.1"};
    }

    private static void assertProblem(HttpResponse<String> reply, int status, String code) {
        assertThat(reply.statusCode()).isEqualTo(status);
        assertThat(reply.headers().firstValue("Content-Type")).contains("application/problem+json");
        assertHas(json(reply.body()), "status: " + status + ", code: '" + code + "'");
    }

    private static String padded(String json, int bytes) {
        return json + " ".repeat(bytes - json.length());
    }

    @Test
    void aBodyMayHaveEightKibibytesWhetherOrNotItDeclaresItsLength() {
        String body = "{\"key\": \"" + ADA + "\"}";
        byte[] large = padded(body, 8193).getBytes(UTF_8);

        assertThat(server.post(padded(body, 8192)).statusCode()).isEqualTo(201);
        // Often, since Jetty's own error page must never win a race with ours.
        IntStream.range(0, 200).forEach(each -> assertProblem(server.post(padded(body, 8193)), 413, "too_large"));
        assertProblem(
                server.send(server.request("/api/v1/lobbies")
                        .POST(HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(large)))),
                413,
                "too_large");
    }

    @Test
    void anOversizedFrameClosesTheSocket() {
        TestClient ada = server.enter(server.create(""), ADA);

        ada.sendText(padded("{\"type\": \"chat\", \"text\": \"fits\"}", 8192)).last("chat");

        assertThat(ada.sendText(padded("{}", 8193)).closeStatus()).isEqualTo(1009);
    }

    @Test
    void aMessageInSeveralFramesCountsAsOne() {
        TestClient ada = server.enter(server.create(""), ADA);

        assertHas(
                ada.sendPart("{\"type\": \"chat\", ")
                        .sendText("\"text\": \"é\"}")
                        .last("chat"),
                "text: 'é'");

        assertThat(ada.sendPart(" ".repeat(5000)).sendText(" ".repeat(5000)).closeStatus())
                .isEqualTo(1009);
    }

    @Test
    void slowSendersHoldNoThreads() throws IOException {
        var slow = new ArrayList<RawSocket>();
        while (slow.size() < 150) {
            // The answer to Expect shows that the server has begun to wait for the body.
            slow.add(new RawSocket(server.port(), """
                    POST /api/v1/lobbies HTTP/1.1
                    Host: localhost
                    Content-Length: 100
                    Expect: 100-continue
                    """));
        }

        assertThat(slow).allSatisfy(sender -> assertThat(sender.handshake).startsWith("HTTP/1.1 100"));
        assertHas(server.friends("").play(4), "round: {moves: [4]}");
        for (RawSocket sender : slow) {
            sender.close();
        }
    }

    @Test
    void aBodyThatTakesTwentySecondsTimesOut() throws IOException {
        try (var slow = new RawSocket(server.port(), """
                POST /api/v1/lobbies HTTP/1.1
                Host: localhost
                Content-Length: 100
                Expect: 100-continue
                """)) {
            eventually(() -> {
                time.advance(20_000);
                assertThat(server.metric("noughts_refusals_total{code=\"bad_request\"}"))
                        .isOne();
            });

            assertThat(slow.readRest()).startsWith("HTTP/1.1 408").contains("must arrive within 20 s");
        }
    }

    @Test
    void aFloodIsLeftUnreadUntilTheNextSecond() throws IOException {
        try (var flood = RawSocket.upgraded(server.port(), server.create(""))) {
            // Pongs get no answer, so no queue fills. Texts are empty, as one that is split between reads counts twice.
            for (int frame = 1; frame <= 1001; frame++) {
                flood.send(frame < 900 ? RawSocket.PONG : RawSocket.TEXT);
            }
            for (int frame = 900; frame < 1000; frame++) {
                assertThat(flood.readText()).contains("bad_request");
            }
            assertThat(flood.readText()).contains("rate_limited");

            time.advance(1000);

            // If it had been read in the first second, it would have been over the limit on messages too.
            assertThat(flood.readText()).contains("bad_request");
        }
    }

    @Test
    void badBodiesAreProblemsThatNameTheCause() {
        assertProblem(server.post("{"), 400, "bad_request");
        assertProblem(server.tryCreate("name: '" + "a".repeat(25) + "'"), 400, "bad_name");
        assertProblem(server.get("/api/v1/lobbies/K7QM2XPA"), 404, "lobby_not_found");
        assertProblem(server.get("/api/v1/lobbies"), 405, "bad_request");
        assertThat(server.tryCreate("bestOf: 4").body()).contains("bestOf must be 1, 3, 5");
        assertThat(server.send(server.request("/api/v1/lobbies")
                                .POST(HttpRequest.BodyPublishers.ofByteArray(new byte[] {'"', (byte) 0xE9, '"'})))
                        .body())
                .contains("must be UTF-8");
    }

    @Test
    void aSocketMaySendAHundredAtOnceAndThenTwentyASecond() {
        TestClient ada = server.open(server.create("")).hello(ADA);

        IntStream.range(0, 100).forEach(each -> ada.send("ping", ""));
        assertThat(ada.error()).isEqualTo("rate_limited");
        time.advance(1000);
        IntStream.range(0, 21).forEach(each -> ada.send("ping", ""));

        assertThat(ada.error()).isEqualTo("rate_limited");
        eventually(() -> assertThat(ada.all("pong")).hasSize(119));
        assertThat(ada.all("error")).hasSize(2);
    }

    @Test
    void anAddressMayOpenThreeHundredLobbiesAMinute() {
        String[] school = {"X-Forwarded-For", "2001:db8::1"};
        IntStream.range(0, 300)
                .forEach(each ->
                        assertThat(server.tryCreate("", school).statusCode()).isEqualTo(201));

        assertProblem(server.tryCreate("", "X-Forwarded-For", "198.51.100.9, 2001:db8::2"), 429, "rate_limited");
        assertThat(server.tryCreate("", "X-Forwarded-For", "2001:db8:1::1").statusCode())
                .isEqualTo(201);
        time.advance(200);
        assertThat(server.tryCreate("", school).statusCode()).isEqualTo(201);
    }

    @Test
    void guessingCodesStopsLookUpsButNeverASeatsKey() {
        String code = server.create("name: 'Ada'");
        IntStream.range(0, 119)
                .forEach(each -> assertProblem(server.get("/api/v1/lobbies/00000000"), 404, "lobby_not_found"));
        assertThat(server.open("00000000").hello(null).error()).isEqualTo("lobby_not_found");

        assertProblem(server.get("/api/v1/lobbies/" + code), 429, "rate_limited");
        assertThat(server.get("/l/" + code).body()).contains("<html").doesNotContain("Ada");
        assertThat(server.open("00000000").hello(ADA).error()).isEqualTo("rate_limited");
        assertThat(server.open(code).hello(BEN).error()).isEqualTo("rate_limited");
        assertHas(server.enter(code, ADA).last("you"), "marks: ['X']");
        time.advance(500);
        assertThat(server.get("/api/v1/lobbies/" + code).statusCode()).isEqualTo(200);
    }

    @Test
    void anAddressMayHaveAThousandSockets() {
        String code = server.create("");
        List<TestClient> open =
                Stream.generate(() -> server.open(code)).limit(1000).toList();
        eventually(() -> assertThat(server.metric("noughts_sockets")).isEqualTo(1000));

        TestClient extra = server.open(code);
        assertThat(extra.error()).isEqualTo("rate_limited");
        assertThat(extra.closeStatus()).isEqualTo(1013);

        open.get(0).leave();
        eventually(() -> assertThat(server.metric("noughts_sockets")).isEqualTo(999));
        assertHas(server.enter(code, ADA).last("you"), "marks: ['X']");
    }

    @Test
    void aLobbyTakesAThousandWatchersAndAlwaysItsPlayers() {
        restart(0, "--no-rate-limits");
        String code = server.create("");
        List<TestClient> crowd =
                Stream.generate(() -> server.enter(code, null)).limit(1000).toList();

        time.advance(250);
        crowd.get(0).await("presence", "watchers: 1000");
        assertThat(crowd.get(0).all("presence")).hasSizeLessThan(20);
        assertThat(server.open(code).hello(BEN).error()).isEqualTo("full");
        assertHas(server.enter(code, ADA).last("you"), "marks: ['X']");
    }

    @Test
    void sixtyPupilsBehindOneAddressJoinPlayAndAllReconnect() {
        List<Friends> pairs = IntStream.range(0, 30)
                .parallel()
                .mapToObj(pair -> server.friends(""))
                .toList();
        pairs.parallelStream().forEach(pair -> pair.play(0, 3, 1, 4));
        pairs.forEach(pair -> Stream.of(pair.ada(), pair.ben()).forEach(TestClient::leave));

        List<Friends> back = pairs.parallelStream()
                .map(Friends::code)
                .map(code -> new Friends(
                        code, server.open(code).hello(ADA), server.open(code).hello(BEN)))
                .toList();

        assertThat(back).allSatisfy(pair -> assertHas(pair.play(2), "round: {result: {winner: 'X'}}"));
        assertThat(server.metric("noughts_refusals_total{code=\"rate_limited\"}"))
                .isZero();
    }

    @Test
    void overloadIsARefusal() {
        String played = server.create("opponent: 'local'");
        server.enter(played, ADA).move(4);
        restart(0, "--max-lobbies=2", "--max-sockets=1");
        String code = server.create("");
        server.enter(code, ADA);

        assertProblem(server.tryCreate(""), 503, "full");
        assertThat(server.open(code).error()).isEqualTo("full");
    }

    @Test
    void aLobbyIsSweptThirtyDaysAfterItWasLastTouched() {
        String forgotten = server.create("");
        String played = server.create("opponent: 'local'");
        time.advance(Duration.ofDays(20).toMillis());
        server.enter(played, ADA).move(4).leave();

        time.advance(Duration.ofDays(10).toMillis() + 1);

        eventually(() -> assertThat(server.metric("noughts_lobbies_stored")).isEqualTo(1));
        assertProblem(server.get("/api/v1/lobbies/" + forgotten), 404, "lobby_not_found");
        assertHas(server.api("lobbies/" + played), "round: {moves: [4]}");
    }
}
