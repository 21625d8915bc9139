package noughts.server.live.lobby;

import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.BEN;
import static noughts.server.testing.Jsons.assertHas;

import java.time.Duration;
import noughts.server.testing.Friends;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;

class ClockTest extends OnSqlite {
    @Test
    void eachMoveGetsAFullTurnAndRunningOutLosesTheRound() {
        Friends friends = server.friends("turnSeconds: 10");
        assertHas(friends.ben().all("state").get(1), "phase: 'playing', round: {msLeft: 10000}");

        time.advance(9999);
        assertHas(server.api("lobbies/" + friends.code()), "round: {msLeft: 1}");
        assertHas(friends.play(4), "round: {msLeft: 10000}");
        time.advance(10_000);

        friends.ada().awaitState("round: {msLeft: null, result: {winner: 'X', reason: 'timeout'}}");
    }

    @Test
    void neitherAnOfferNorAClosedBrowserStopsIt() {
        Friends friends = server.friends("turnSeconds: 10");
        time.advance(4000);
        friends.ada().act("offer", "what: 'draw'").leave();

        friends.ben().awaitState("offer: {by: 'X'}, round: {msLeft: 6000}");
        time.advance(6000);

        friends.ben().awaitState("offer: null, round: {result: {winner: 'O', reason: 'timeout'}}");
    }

    @Test
    void itWaitsForAHostWhoIsAwaySendingTheLink() {
        String code = server.create("turnSeconds: 5");
        TestClient ben = server.enter(code, BEN).send("join", "").sync();

        time.advance(30_000);
        assertHas(ben.sync().state(), "phase: 'playing', round: {msLeft: null}");
        server.enter(code, ADA);

        ben.awaitState("phase: 'playing', round: {msLeft: 5000}");
    }

    @Test
    void aLobbyThatNobodyWatchedGivesAFullTurn() {
        Friends friends = server.friends("turnSeconds: 10");
        time.advance(9000);
        friends.ada().leave();
        friends.ben().leave();
        awaitNoLiveLobby();

        time.advance(60_000);

        assertHas(server.api("lobbies/" + friends.code()), "phase: 'playing', round: {msLeft: null}");
        assertHas(server.enter(friends.code(), BEN).all("state").get(0), "phase: 'playing', round: {msLeft: 10000}");
    }

    @Test
    void aReloadWhileTheFriendIsAwayRefillsNothing() {
        Friends friends = server.friends("turnSeconds: 10");
        friends.ben().leave();
        time.advance(4000);

        TestClient ada = reload(friends.code(), friends.ada(), 500);
        assertHas(ada.all("state").get(0), "round: {msLeft: 6000}");
        time.advance(5000);
        ada = reload(friends.code(), ada, 29_000);
        assertHas(ada.all("state").get(0), "round: {msLeft: 1000}");
        time.advance(1000);

        ada.awaitState("round: {result: {winner: 'O', reason: 'timeout'}}");
    }

    @Test
    void aReloadAgainstABotRefillsNothing() {
        String code = server.create("opponent: 'bot', turnSeconds: 10");
        TestClient ada = server.enter(code, ADA).sync();
        time.advance(4000);

        TestClient reloaded = reload(code, ada, 0);

        assertHas(reloaded.state(), "round: {msLeft: 6000}");
        time.advance(6000);
        reloaded.awaitState("round: {result: {winner: 'O', reason: 'timeout'}}");
    }

    @Test
    void downtimeAfterAReloadStillGivesAFullTurn() {
        Friends friends = server.friends("turnSeconds: 10");
        friends.ben().leave();
        time.advance(4000);
        reload(friends.code(), friends.ada(), 500);

        restart(3000);

        assertHas(server.enter(friends.code(), ADA).all("state").get(0), "round: {msLeft: 10000}");
    }

    @Test
    void afterARestartTheTurnStartsWhenTheMoverIsBack() {
        Friends friends = server.friends("turnSeconds: 5");
        restart(2000);

        TestClient ben = server.enter(friends.code(), BEN);
        assertHas(ben.all("state").get(0), "phase: 'playing', round: {msLeft: null}");
        time.advance(8000);
        assertHas(server.api("lobbies/" + friends.code()), "phase: 'playing', round: {msLeft: null}");

        assertHas(server.enter(friends.code(), ADA).all("state").get(0), "round: {msLeft: 5000}");
        time.advance(4000);
        assertHas(ben.sync().state(), "phase: 'playing', round: {msLeft: 5000}");
        assertHas(server.api("lobbies/" + friends.code()), "round: {msLeft: 1000}");
    }

    @Test
    void downtimeCostsNobodyARoundButAMoverWhoStaysAwayFreezesNothing() {
        Friends friends = server.friends("turnSeconds: 10");

        restart(Duration.ofHours(1).toMillis());
        TestClient watcher = server.enter(friends.code(), null);

        time.advance(9999);
        assertHas(watcher.sync().state(), "phase: 'playing', round: {msLeft: null}");
        time.advance(1);
        assertHas(watcher.sync().state(), "phase: 'playing', round: {msLeft: 10000}");
        time.advance(10_000);
        watcher.awaitState("round: {result: {winner: 'O', reason: 'timeout'}}");
    }

    @Test
    void aBotIsNotTimed() {
        restart(0, "--bot-delay-ms=20000");
        TestClient ada = server.enter(server.create("opponent: 'bot', turnSeconds: 5"), ADA);
        ada.awaitState("round: {msLeft: 5000}");

        assertHas(ada.move(4).state(), "round: {msLeft: null}");
        time.advance(20_000);

        ada.awaitState("round: {toMove: 'X', msLeft: 5000}");
    }

    /** Ada closes the lobby's only socket, and opens another this much later. */
    private TestClient reload(String code, TestClient ada, long gapMs) {
        ada.leave();
        awaitNoLiveLobby();
        time.advance(gapMs);
        return server.enter(code, ADA);
    }
}
