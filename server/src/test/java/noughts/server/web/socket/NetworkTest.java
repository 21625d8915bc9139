package noughts.server.web.socket;

import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.BEN;
import static noughts.server.TestServer.CAL;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import noughts.server.testing.Friends;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.RawSocket;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;

class NetworkTest extends OnSqlite {
    @Test
    void aSocketToAnUnknownLobbyIsToldAndClosed() {
        for (String code : List.of("K7QM2XPA", "nonsense!")) {
            TestClient player = server.open(code).hello(ADA);

            assertThat(player.error()).isEqualTo("lobby_not_found");
            assertThat(player.closeStatus()).isEqualTo(1008);
        }
        awaitNoLiveLobby();
    }

    @Test
    void aSocketWithNoHelloIsClosedAfterTenSeconds() {
        String code = server.create("");
        TestClient slow = server.open(code);
        TestClient silent = server.open(code);
        eventually(() -> assertThat(server.metric("noughts_sockets")).isEqualTo(2));

        time.advance(9000);
        slow.hello(ADA).sync();
        time.advance(1000);

        assertThat(silent.closeStatus()).isEqualTo(1008);
        assertHas(slow.sync().last("you"), "marks: ['X']");
    }

    @Test
    void aQuietSocketIsPingedAndOneThatNeverAnswersIsDropped() throws IOException {
        String code = server.create("");
        TestClient watcher = server.enter(code, null);
        try (var dead = RawSocket.upgraded(server.port(), code)) {
            dead.hello(ADA);
            watcher.await("presence", "online: ['X']");

            assertThat(List.of(dead.readFrame(), dead.readFrame(), dead.readFrame()))
                    .containsOnly(RawSocket.TEXT);

            time.advance(20_000);
            assertThat(dead.readFrame()).isEqualTo(RawSocket.PING);
            watcher.sync();
            time.advance(35_000);

            watcher.await("presence", "online: []");
        }
    }

    @Test
    void aPlayerWhoLosesTheNetworkInARoundIsOfflineWithinFifteenSecondsAndBackAtOnce() throws IOException {
        String code = server.create("");
        TestClient ben = server.enter(code, BEN).send("join", "").sync();
        try (var ada = RawSocket.upgraded(server.port(), code)) {
            ada.hello(ADA);
            ben.await("presence", "online: ['X', 'O']");

            for (int second = 1; second <= 11; second++) {
                time.advance(1000);
                assertHas(ben.sync().last("presence"), "online: ['X', 'O']");
            }
            time.advance(1000);
            ben.await("presence", "online: ['O'], watchers: 0, claimInMs: 45000");
            TestClient stranger =
                    server.enter(code, CAL).send("askSeat", "mark: 'X'").sync();

            ada.pong();

            assertThat(ben.await("presence", "online: ['X', 'O']").has("claimInMs"))
                    .isFalse();
            stranger.await("seatAnswer", "lapsed: true");
        }
    }

    @Test
    void aPauseOfTheServerIsNobodysSilence() {
        Friends friends = server.friends("");
        int told = friends.ben().sync().all("presence").size();

        time.advance(30_000);

        assertThat(friends.ben().sync().all("presence")).hasSize(told);
    }

    @Test
    void answeringPingsAloneKeepsASocketOpen() throws IOException {
        try (var hidden = RawSocket.upgraded(server.port(), server.create(""))) {
            hidden.hello(ADA);
            assertThat(List.of(hidden.readFrame(), hidden.readFrame(), hidden.readFrame()))
                    .containsOnly(RawSocket.TEXT);

            for (int round = 0; round < 10; round++) {
                time.advance(30_000);
                assertThat(hidden.readFrame()).isEqualTo(RawSocket.PING);
                hidden.pong();
            }
        }
    }

    @Test
    void aClientThatFallsBehindGetsEveryMessageWholeAndInOrder() throws IOException {
        Friends friends = server.friends("");
        String text = "👍🏽".repeat(240);
        try (var slow = RawSocket.upgraded(server.port(), friends.code())) {
            slow.hello(CAL);
            for (int greeting = 0; greeting < 3; greeting++) {
                slow.readText();
            }

            // More than the kernel holds, and less than gets it dropped.
            int lines = 250;
            for (int line = 1; line <= lines; line++) {
                friends.ada().send("chat", "text: '" + text + "'").sync();
            }

            slow.catchUp();
            for (int line = 1; line <= lines; line++) {
                assertThat(slow.readText()).contains("\"seq\":" + line + ",").endsWith("}");
            }
        }
    }

    @Test
    void aClientThatStopsReadingIsDroppedWhileTheOthersPlayOn() throws IOException {
        Friends friends = server.friends("");
        String line = "text: '" + "👍🏽".repeat(240) + "'";
        try (var stalled = RawSocket.upgraded(server.port(), friends.code())) {
            stalled.hello(CAL);
            friends.ben().await("presence", "watchers: 1");

            for (int sent = 0; sent < 10_000 && server.metric("noughts_sockets") == 3; sent += 100) {
                IntStream.range(0, 100).forEach(each -> friends.ada().send("chat", line));
                friends.ada().sync();
            }

            friends.ben().await("presence", "watchers: 0");
            assertHas(friends.play(4), "round: {moves: [4]}");
        }
    }

    @Test
    void textThatIsNotUtf8ClosesTheSocket() throws IOException {
        try (var broken = RawSocket.upgraded(server.port(), server.create(""))) {
            broken.send(RawSocket.TEXT, (byte) 0xFF);

            assertThat(broken.readFrame()).isEqualTo(RawSocket.CLOSE);
        }
    }

    @Test
    void noExtensionIsAgreed() throws IOException {
        try (var browser = RawSocket.upgraded(server.port(), server.create(""))) {
            assertThat(browser.handshake).startsWith("HTTP/1.1 101").doesNotContain("deflate", "fragment", "identity");
        }
    }

    @Test
    void anotherVersionOfWebSocketIsToldWhichToUse() throws IOException {
        String path = "/api/v1/lobbies/" + server.create("") + "/ws";

        try (var old = RawSocket.upgrade(server.port(), path, 8)) {
            assertThat(old.handshake).startsWith("HTTP/1.1 426").contains("Sec-WebSocket-Version: 13");
        }
        assertThat(server.get(path).statusCode()).isEqualTo(426);
    }

    @Test
    void aSocketCannotMakeTheServerKeepALongAddress() throws IOException {
        String path = "/api/v1/lobbies/" + server.create("") + "/ws?" + "a&".repeat(600);

        try (var padded = RawSocket.upgrade(server.port(), path, 13)) {
            assertThat(padded.handshake).startsWith("HTTP/1.1 414");
        }
    }

    @Test
    void afterASoakSocketsTimersAndLobbiesReturnToZero() throws IOException {
        time.advance(0);
        int standingTimers = time.pending();
        var players = new ArrayList<TestClient>();
        var vanished = new ArrayList<RawSocket>();
        for (int i = 0; i < 30; i++) {
            Friends friends = server.friends("turnSeconds: 30");
            players.addAll(List.of(friends.ada(), friends.ben()));
            players.add(server.enter(server.create("opponent: 'bot'"), ADA).move(4));
            vanished.add(RawSocket.upgraded(server.port(), friends.code()));
            vanished.get(i).hello(CAL);
        }
        assertThat(server.metric("noughts_timers")).isEqualTo(60);

        players.forEach(TestClient::leave);
        for (RawSocket socket : vanished) {
            socket.close();
        }

        eventually(() -> assertThat(Stream.of("noughts_sockets", "noughts_timers", "noughts_lobbies_live")
                        .map(server::metric))
                .containsOnly(0.0));
        assertThat(time.pending()).isEqualTo(standingTimers);
    }
}
