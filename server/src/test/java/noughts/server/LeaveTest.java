package noughts.server;

import static noughts.server.Jsons.assertHas;
import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.CAL;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LeaveTest extends OnSqlite {
    @Test
    void leavingGivesUpTheMatchEvenForWhoeverLeads() {
        Friends friends = server.friends("bestOf: 5");
        friends.play(Friends.OPENER_WINS);
        friends.nextRound();

        assertHas(friends.settle(friends.ada().act("leave", "")), """
                phase: 'matchOver', match: {result: {winner: 'O', reason: 'abandoned'}},
                round: {result: {winner: 'O', reason: 'abandoned'}}""");
        assertThat(friends.ada().act("leave", "").error()).isEqualTo("wrong_phase");
        assertHas(friends.nextRound(), "match: {number: 2}");
    }

    @Test
    void betweenRoundsItLeavesTheScoreAlone() {
        Friends friends = server.friends("");
        friends.play(Friends.OPENER_WINS);

        assertHas(friends.ada().act("leave", "").state(), "match: {score: {X: 1, O: 0}, result: {winner: 'O'}}");
    }

    @Test
    void inOpenEndedPlayItGivesUpTheRound() {
        Player ada =
                server.enter(server.create("opponent: 'bot', bestOf: 0"), ADA).act("leave", "");

        assertHas(ada.state(), "phase: 'roundOver', match: {score: {O: 1}, result: null}");
        assertThat(ada.act("leave", "").error()).isEqualTo("wrong_phase");
    }

    @Test
    void onlyASeatedPlayerWithAnOpponentCanLeave() {
        String code = server.create("");

        assertThat(server.enter(code, CAL).act("leave", "").error()).isEqualTo("not_seated");
        assertThat(server.enter(code, ADA).act("leave", "").error()).isEqualTo("wrong_phase");
    }
}
