package noughts.server.live.lobby;

import static noughts.server.TestServer.ADA;
import static noughts.server.testing.Jsons.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import noughts.server.testing.Friends;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OffersTest extends OnSqlite {
    @Test
    void eitherPlayerCanResignAtAnyTime() {
        assertHas(
                server.friends("").ben().act("resign", "").state(),
                "phase: 'roundOver', round: {result: {winner: 'X', reason: 'resign', lines: []}}");
    }

    @Test
    void onlyTheOtherPlayerCanAnswerTheOpenOffer() {
        Friends friends = server.friends("");
        TestClient ada = friends.ada();
        TestClient ben = friends.ben();
        friends.play(4, 0);
        assertHas(friends.settle(ada.act("offer", "what: 'draw'")), "offer: {by: 'X', what: 'draw'}");

        assertThat(ada.act("answer", "what: 'draw', accept: true").error()).isEqualTo("not_allowed");
        assertThat(ben.act("answer", "what: 'undo', accept: true").error()).isEqualTo("not_allowed");
        assertThat(ben.act("offer", "what: 'undo'").error()).isEqualTo("not_allowed");
        assertHas(
                ben.act("answer", "what: 'draw', accept: true").state(),
                "offer: null, match: {score: {draws: 1}}, round: {result: {winner: null, reason: 'agreed'}}");
    }

    @Test
    void aDeclinedOfferWaitsForTheNextTurnAndAnOpenOneLapsesWithIt() {
        Friends friends = server.friends("");
        friends.settle(friends.ada().act("offer", "what: 'draw'"));

        assertHas(
                friends.settle(friends.ben().act("answer", "what: 'draw', accept: false")),
                "offer: null, declined: [{by: 'X', what: 'draw'}]");
        assertThat(friends.ada().act("offer", "what: 'draw'").error()).isEqualTo("not_allowed");
        friends.play(4);
        assertHas(friends.settle(friends.ada().act("offer", "what: 'draw'")), "offer: {by: 'X'}, declined: []");
        assertHas(friends.play(0), "offer: null");
    }

    @Test
    void aTakeBackReturnsToJustBeforeTheAskersLastMove() {
        Friends friends = server.friends("");
        assertThat(friends.ada().act("offer", "what: 'undo'").error()).isEqualTo("not_allowed");
        long turn = friends.play(4, 0, 8).get("turn").asLong();

        friends.settle(friends.ben().act("offer", "what: 'undo'"));
        TestClient ada = friends.ada().act("answer", "what: 'undo', accept: true");

        assertHas(ada.state(), "round: {moves: [4], toMove: 'O', takeBacks: 1}");
        assertThat(ada.turn()).isGreaterThan(turn);
    }

    @Test
    void againstABotATakeBackIsImmediateAndCancelsItsMove() {
        TestClient ada = server.enter(server.create("opponent: 'bot'"), ADA);

        ada.move(4).act("offer", "what: 'undo'");
        time.advance(450);
        assertHas(ada.sync().state(), "round: {moves: []}");

        ada.move(4);
        time.advance(450);
        assertHas(ada.sync().act("offer", "what: 'undo'").state(), "round: {moves: [], takeBacks: 2}");
    }

    @ParameterizedTest
    @CsvSource({"X, '0, 4', roundOver", "X, '0, 1', playing", "O, '0, 1, 4', playing"})
    void aBotAcceptsADrawOnlyWherePerfectPlayDraws(String mark, String moves, String phase) {
        String start = "start: {opener: 'X', moves: [" + moves + "]}";
        TestClient ada = server.enter(server.create("opponent: 'bot', mark: '" + mark + "', " + start), ADA);

        assertHas(ada.act("offer", "what: 'draw'").state(), "offer: null, phase: '" + phase + "'");
        assertThat(ada.state().get("declined")).hasSize(phase.equals("playing") ? 1 : 0);
    }

    @Test
    void onOneDeviceATakeBackRemovesOneMoveAndADrawIsImmediate() {
        TestClient ada =
                server.enter(server.create("opponent: 'local'"), ADA).move(4).move(0);

        assertHas(ada.act("offer", "what: 'undo'").state(), "round: {moves: [4]}");
        assertHas(ada.act("offer", "what: 'draw'").state(), "round: {result: {reason: 'agreed'}}");
    }
}
