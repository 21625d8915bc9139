package noughts.server.live.allowance;

import static noughts.server.TestServer.ADA;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Jsons.json;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import noughts.server.TestServer;
import noughts.server.testing.Databases;
import noughts.server.testing.Friends;
import noughts.server.testing.Group;
import noughts.server.testing.RoomsOnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;

/** What one address causes counts against it alone. Time stands still, so nothing refills until a test says so. */
class AllowanceTest extends RoomsOnSqlite {
    @Override
    public String[] options() {
        return new String[] {"--trusted-proxy=127.0.0.1"};
    }

    private TestServer heavy() {
        return server.from("203.0.113.1");
    }

    private TestServer light() {
        return server.from("203.0.113.2");
    }

    private long tables() throws SQLException {
        return Databases.number(database(), "SELECT count(*) FROM lobbies WHERE parent IS NOT NULL");
    }

    /** Each costs 22,000 bytes. */
    private void askForQrCodes(int count) {
        IntStream.range(0, count).forEach(each -> heavy().get("/api/v1/lobbies/K7QM2XPA/qr.svg"));
    }

    /** Spends 3 MB a second, which is as fast as an address may. */
    private void getAheadBy(int megabytes) {
        for (int each = 0; each < megabytes; each++) {
            askForQrCodes(68);
            time.advance(500);
        }
    }

    private void awaitWaitingWork() {
        eventually(() -> assertThat(server.metric("noughts_work_waiting")).isOne());
    }

    @Test
    void tablesWaitAfterFourHundredAndThenComeAtTwentyFiveASecond() throws SQLException {
        restart(0, "--trusted-proxy=127.0.0.1", "--bot-delay-ms=60000");
        Stream.generate(() -> Group.ofBots(heavy(), time, 16))
                .limit(54)
                .toList()
                .forEach(Group::start);
        eventually(() -> assertThat(tables()).isEqualTo(400));

        new Group(List.of(light()), () -> {}, light().createRoom(""), "Ada", "Ben")
                .start()
                .player("Ada")
                .await("you", "standing: {status: 'playing'}");
        eventually(() -> assertThat(tables()).isEqualTo(401));

        time.advance(1000);
        eventually(() -> assertThat(tables()).isEqualTo(426));
        time.advance(1000);
        eventually(() -> assertThat(tables()).isEqualTo(1 + 54 * 8));
    }

    @Test
    void anAddressFarAheadHasItsBotsWaitWhileItsPlayersAndOtherPeoplesBotsMove() {
        TestClient slowed = heavy().enter(heavy().create("opponent: 'bot'"), ADA);
        TestClient other = light().enter(light().create("opponent: 'bot'"), ADA);
        // Its watcher came first, and must not make this bot wait.
        String watched = light().create("opponent: 'bot'");
        heavy().enter(watched, null);
        TestClient watchedPlayer = light().enter(watched, ADA);
        getAheadBy(8);

        Stream.of(slowed, other, watchedPlayer)
                .forEach(player -> assertHas(player.move(4).state(), "round: {moves: [4]}"));
        time.advance(450);

        other.awaitState("round: {toMove: 'X'}");
        watchedPlayer.awaitState("round: {toMove: 'X'}");
        assertHas(slowed.sync().state(), "round: {moves: [4]}");
        time.advance(2000);
        slowed.awaitState("round: {toMove: 'X'}");
    }

    @Test
    void writesCountByTheirSizeUntilTheAddressesFramesWaitAndNoneIsLost() {
        Group group = Group.ofBots(heavy(), time, 80);
        TestClient toggler = heavy().enterRoom(group.code, Group.ORGANISER);
        group.organiser.leave();
        time.advance(2000);
        getAheadBy(11);

        int toggles = 0;
        while (server.metric("noughts_work_waiting") == 0) {
            boolean locked = toggles++ % 2 == 0;
            toggler.send("lock", "locked: " + locked);
            eventually(() -> assertThat(toggler.last("room").get("locked").asBoolean() == locked
                            || server.metric("noughts_work_waiting") > 0)
                    .isTrue());
        }

        // Of a lobby's writes, 800 would fit.
        assertThat(toggles).isBetween(20, 90);
        assertHas(light().friends("").play(4), "round: {moves: [4]}");
        time.advance(1000);
        assertHas(toggler.sync().last("room"), "locked: " + (toggles % 2 == 1));
        assertThat(toggler.all("error")).isEmpty();
    }

    @Test
    void aBurstIsSpreadOutLongBeforeTheAllowanceIsUsedUp() {
        Friends friends = heavy().friends("");
        askForQrCodes(100);

        friends.ada().send("move", "cell: 4, turn: 1");
        awaitWaitingWork();
        time.advance(100);

        friends.ben().awaitState("round: {moves: [4]}");
    }

    @Test
    void anAddressThatHasUsedItsAllowanceHasItsRequestsRefusedAndItsHelloWaitsWithoutTimingOut() {
        String code = heavy().create("");
        getAheadBy(15);
        askForQrCodes(60);

        assertHas(json(heavy().get("/api/v1/lobbies/" + code).body()), "status: 429, code: 'rate_limited'");
        assertThat(heavy().get("/l/" + code).body()).contains("<html");
        assertHas(light().friends("").play(4), "round: {moves: [4]}");
        TestClient ada = heavy().open(code).hello(ADA);
        awaitWaitingWork();
        for (int second = 0; second < 11; second++) {
            time.advance(1000);
            askForQrCodes(46);
        }
        assertThat(ada.types()).isEmpty();

        time.advance(10_000);
        assertHas(ada.last("you"), "marks: ['X']");
        assertThat(heavy().get("/api/v1/lobbies/" + code).statusCode()).isEqualTo(200);
    }
}
