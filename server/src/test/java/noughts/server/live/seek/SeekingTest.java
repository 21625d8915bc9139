package noughts.server.live.seek;

import static java.nio.charset.StandardCharsets.UTF_8;
import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.BEN;
import static noughts.server.TestServer.CAL;
import static noughts.server.live.seek.Strangers.key;
import static noughts.server.live.seek.Strangers.lobbyOf;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import noughts.server.testing.Databases;
import noughts.server.testing.Friends;
import noughts.server.testing.Jsons;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.RawSocket;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The queue for a stranger, on one node. */
class SeekingTest extends OnSqlite {
    private static final long MINUTE = Duration.ofMinutes(1).toMillis();

    private void awaitRows(String table, long count) {
        eventually(() -> assertThat(Databases.number(database(), "SELECT count(*) FROM " + table))
                .isEqualTo(count));
    }

    private static void assertStillWaits(TestClient seeker) {
        assertThat(seeker.sync().all("matched")).isEmpty();
    }

    /** Somebody comes to a lobby alone, and waits until it is called off. */
    private void waitUntilCalledOff(String code, String key) {
        TestClient player = server.enter(code, key);
        assertHas(player.last("presence"), "noShowInMs: 10000");
        time.advance(10_000);
        assertThat(player.error()).isEqualTo("lobby_not_found");
        assertThat(player.all("state")).allSatisfy(state -> assertHas(state, "phase: 'playing'"));
    }

    @Test
    void fortyAtOneInstantMakeTwentyGames() {
        Strangers.assertFortyMakeTwentyGames(List.of(server));

        awaitRows("lobbies", 20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ultimate", "fourInARow", "fiveInARow"})
    void onlyThoseWhoSeekTheSameVariantMeet(String variant) {
        TestClient ada = server.seek(ADA, "");
        TestClient ben = server.seek(BEN, "variant: '" + variant + "'");
        assertThat(server.metric("noughts_seekers")).isEqualTo(2);

        TestClient cal = server.seek(CAL, "variant: '" + variant + "'");

        assertThat(lobbyOf(cal)).isEqualTo(lobbyOf(ben));
        assertHas(server.api("lobbies/" + lobbyOf(cal)), "rules: {variant: '" + variant + "', tiebreak: false}");
        assertStillWaits(ada);
        assertThat(server.metric("noughts_seekers")).isOne();
    }

    @Test
    void oneKeyOnSeveralSocketsIsOneSeekerUntilTheLastCloses() {
        List<TestClient> tabs = List.of(server.seek(ADA, ""), server.seek(ADA, ""), server.seek(ADA, ""));
        tabs.forEach(SeekingTest::assertStillWaits);
        assertThat(server.metric("noughts_seekers")).isOne();
        tabs.get(0).leave();

        String code = lobbyOf(server.seek(BEN, ""));

        assertThat(tabs.subList(1, 3)).map(Strangers::lobbyOf).containsExactly(code, code);
    }

    @Test
    void closingTheSocketWithdrawsAndLeavesNothing() {
        server.seek(ADA, "").leave();
        awaitRows("tickets", 0);

        assertStillWaits(server.seek(BEN, ""));
        awaitRows("lobbies", 0);
    }

    @Test
    void aSilentSeekerIsPassedOverAndThenHasTheLongestWait() throws IOException {
        try (var ada = RawSocket.upgrade(server.port(), "/api/v1/seek/ws", 13)) {
            ada.send(
                    RawSocket.TEXT,
                    Jsons.object("type: 'seek', key: '" + ADA + "'").toString().getBytes(UTF_8));
            awaitRows("tickets", 1);
            time.advance(5000);
            time.advance(7000);
            awaitRows("tickets", 0);
            TestClient ben = server.seek(BEN, "");
            assertStillWaits(ben);

            ada.pong();

            assertThat(server.enter(lobbyOf(ben), ADA).last("you").get("marks")).hasSize(1);
        }
    }

    @Test
    void seekingAgainGivesTheSameLobbyUntilItsMatchIsOverEvenAfterARestart() {
        String code = Strangers.meet(server, ADA, BEN, "").code();
        restart(1000);
        assertThat(lobbyOf(server.seek(ADA, "variant: 'vanishing'"))).isEqualTo(code);

        server.enter(code, BEN).act("leave", "");
        TestClient ada = server.seek(ADA, "");

        assertStillWaits(ada);
        assertThat(lobbyOf(server.seek(CAL, ""))).isEqualTo(lobbyOf(ada)).isNotEqualTo(code);
    }

    @Test
    void aSeekerWhoseOpponentNeverCameKeepsTheirPlace() {
        String missed = Strangers.match(server, ADA, BEN, "");
        waitUntilCalledOff(missed, ADA);
        awaitRows("lobbies", 0);
        // No pair can be stored, so that a queue builds up in which Ada is the last to ask.
        Databases.execute(
                database(), "CREATE TRIGGER shut BEFORE UPDATE OF lobby ON tickets BEGIN SELECT RAISE(IGNORE); END");
        TestClient cal = server.seek(CAL, "");
        TestClient later = server.seek(key(1), "");
        TestClient ada = server.seek(ADA, "");

        Databases.execute(database(), "DROP TRIGGER shut");
        time.advance(1000);

        assertThat(lobbyOf(ada)).isEqualTo(lobbyOf(cal));
        assertStillWaits(later);
    }

    @Test
    void socketsLeftOpenSeekAgainByThemselvesButNotEachOther() {
        TestClient ben = server.seek(BEN, "");
        TestClient ada = server.seek(ADA, "");
        String missed = lobbyOf(ada);

        waitUntilCalledOff(missed, ADA);

        eventually(() -> assertThat(List.of(ada, ben))
                .allSatisfy(seeker -> assertThat(seeker.all("seeking")).hasSize(2)));
        String code = lobbyOf(server.seek(CAL, ""));
        ada.await("matched", "code: '" + code + "'");
        assertThat(lobbyOf(ben.sync())).isEqualTo(missed);
    }

    @Test
    void twoWhoMissedEachOtherMeetIfBothAskAgain() {
        waitUntilCalledOff(Strangers.match(server, ADA, BEN, ""), ADA);

        assertHas(Strangers.meet(server, ADA, BEN, "").play(4), "round: {moves: [4]}");
    }

    @Test
    void aSeekerWhoNeverComesIsRefusedTheThirdTime() {
        TestClient absent = server.seek(BEN, "");

        for (int time = 1; time <= 3; time++) {
            int told = time;
            eventually(() -> assertThat(absent.sync().all("seeking")).hasSize(told));
            TestClient newcomer = server.seek(key(time), "");
            String code = lobbyOf(newcomer);
            newcomer.leave();
            waitUntilCalledOff(code, key(time));
        }

        assertThat(absent.error()).isEqualTo("not_allowed");
        assertThat(absent.closeStatus()).isEqualTo(1008);
    }

    @Test
    void aLobbyThatNobodyComesToGoesWithItsTickets() {
        Strangers.match(server, ADA, BEN, "");

        time.advance(2 * MINUTE);
        awaitRows("lobbies", 0);
        time.advance(2 * MINUTE);

        awaitRows("tickets", 0);
    }

    @Test
    void ticketsStayWhileTheirLobbyIsInUseAndThenGo() {
        Friends strangers = Strangers.meet(server, ADA, BEN, "");
        strangers.ada().leave();
        strangers.ben().leave();
        awaitNoLiveLobby();

        time.advance(9 * MINUTE);
        assertThat(lobbyOf(server.seek(ADA, ""))).isEqualTo(strangers.code());
        time.advance(3 * MINUTE);

        awaitRows("tickets", 0);
        awaitRows("lobbies", 1);
    }

    @Test
    void aTicketFromBeforeACrashIsNeverPairedAndGoes() {
        Databases.execute(
                database(),
                "INSERT INTO tickets VALUES ('hash', 'CLASSIC', 1, %s, NULL, NULL)".formatted(time.now() + 4000));

        Strangers.meet(server, ADA, BEN, "");
        time.advance(2 * MINUTE);

        awaitRows("tickets WHERE seeker = 'hash'", 0);
    }

    @Test
    void aBadMessageIsRefusedAndTheSocketStays() {
        TestClient ada = server.openSeeker();

        ada.hello(ADA).send("seek", "key: 'short'").send("seek", "key: '" + ADA + "', variant: 'chess'");
        ada.send("seek", "key: '" + ADA + "'")
                .send("seek", "key: '" + BEN + "'")
                .sync();

        assertThat(ada.all("error")).hasSize(4).allSatisfy(error -> assertHas(error, "code: 'bad_request'"));
        assertThat(ada.all("seeking")).hasSize(1);
        awaitRows("tickets", 1);
    }

    @Test
    void aHostCanTurnItOff() {
        restart(0, "--no-strangers");

        TestClient ada = server.openSeeker().send("seek", "key: '" + ADA + "'");

        assertThat(ada.error()).isEqualTo("not_allowed");
        assertThat(ada.closeStatus()).isEqualTo(1008);
    }

    @Test
    void anAddressHasThreeHundredSeeksAMinute() {
        restart(0, "--bot-delay-ms=0");
        IntStream.range(0, 300).forEach(number -> server.seek(ADA, "").leave());

        TestClient refused = server.openSeeker().send("seek", "key: '" + ADA + "'");

        assertThat(refused.error()).isEqualTo("rate_limited");
        assertThat(refused.closeStatus()).isEqualTo(1013);
        assertThat(server.tryCreate("").statusCode()).isEqualTo(201);
        time.advance(1000);
        assertThat(server.seek(ADA, "").all("seeking")).hasSize(1);
    }

    @Test
    void aNodeTakesTwoThousandSeekingSockets() {
        List<TestClient> crowd = IntStream.range(0, 2000)
                .mapToObj(number -> server.openSeeker().send("seek", "key: '" + ADA + "'"))
                .toList();
        crowd.forEach(seeker -> seeker.last("seeking"));

        assertThat(server.openSeeker().send("seek", "key: '" + BEN + "'").error())
                .isEqualTo("full");
    }

    @Test
    void aFullStoreTurnsBothAwayAndKeepsNothing() {
        restart(0, "--max-lobbies=1");
        server.enter(server.create("opponent: 'local'"), ADA).move(4);
        TestClient ben = server.seek(BEN, "");

        TestClient cal = server.openSeeker().send("seek", "key: '" + CAL + "'");

        assertThat(List.of(ben.error(), cal.error())).containsOnly("full");
        awaitRows("tickets", 0);
    }
}
