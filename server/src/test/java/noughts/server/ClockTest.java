package noughts.server;

import static noughts.server.Jsons.assertHas;
import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.BEN;

import java.time.Duration;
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
        Player ben = server.enter(code, BEN).send("join", "").sync();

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
    void downtimeCostsNobodyARound() {
        Friends friends = server.friends("turnSeconds: 10");

        restart(Duration.ofHours(1).toMillis());
        Player watcher = server.enter(friends.code(), null);

        assertHas(watcher.state(), "phase: 'playing', round: {msLeft: 10000}");
        time.advance(10_000);
        watcher.awaitState("round: {result: {winner: 'O', reason: 'timeout'}}");
    }

    @Test
    void aBotIsNotTimed() {
        restart(0, "--bot-delay-ms=20000");
        Player ada = server.enter(server.create("opponent: 'bot', turnSeconds: 5"), ADA);
        ada.awaitState("round: {msLeft: 5000}");

        assertHas(ada.move(4).state(), "round: {msLeft: null}");
        time.advance(20_000);

        ada.awaitState("round: {toMove: 'X', msLeft: 5000}");
    }
}
