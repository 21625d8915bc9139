package noughts.server.live.lobby;

import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.BEN;
import static noughts.server.TestServer.CAL;
import static noughts.server.testing.Jsons.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import noughts.server.testing.Friends;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LeaveTest extends OnSqlite {
    @Test
    void leavingGivesUpTheMatchEvenForWhoeverLeads() {
        Friends friends = server.friends("bestOf: 5");
        friends.play(Friends.OPENER_WINS);
        friends.nextRound();

        assertHas(friends.settle(friends.ada().act("leave", "")), """
                phase: 'matchOver', match: {result: {winner: 'O', reason: 'abandoned'}},
                round: {result: {winner: 'O', reason: 'abandoned'}}""");
        assertHas(friends.ada().state(), "seats: {X: {left: true}}");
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
        TestClient ada =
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

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void withNothingAtStakeItWithdrawsReadinessAndAnyProposal(int bestOf) {
        Friends friends = server.friends("bestOf: " + bestOf);
        friends.play(Friends.OPENER_WINS);
        friends.settle(friends.ada().act("changeRules", "rules: {bestOf: 5}"));
        friends.settle(friends.ben().act("ready", ""));

        JsonNode state = friends.settle(friends.ben().act("leave", ""));

        assertHas(state, "seats: {O: {left: true, ready: false}}, proposal: null, match: {score: {X: 1, O: 0}}");
        assertThat(state.at("/seats/X").has("left")).isFalse();
        assertHas(friends.ada().act("ready", "").state(), "match: {number: 1, round: 1}, seats: {O: {left: true}}");
        assertThat(friends.ben().sync().act("leave", "").all("error")).isEmpty();
    }

    @Test
    void theLeftFlagOutlastsARestartAndOtherPeoplesHellosButNotTheLeaversOwn() {
        Friends friends = server.friends("");
        friends.ben().act("leave", "");

        restart(0);

        server.enter(friends.code(), CAL);
        assertHas(server.enter(friends.code(), ADA).state(), "seats: {O: {left: true}}");
        assertThat(server.enter(friends.code(), BEN).all("state").get(0).findValues("left"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"ready, ''", "changeRules, 'rules: {bestOf: 1}'", "agreeRules, ''"})
    void askingToPlayOnClearsTheLeftFlag(String type, String fields) {
        Friends friends = server.friends("");
        friends.settle(friends.ben().act("leave", ""));
        assertHas(friends.settle(friends.ada().act("changeRules", "rules: {bestOf: 5}")), "seats: {O: {left: true}}");

        assertThat(friends.ben().act(type, fields).state().findValues("left")).isEmpty();
    }

    @Test
    void aSeatThatIsGivenToANewKeyIsNoLongerLeft() {
        Friends friends = server.friends("");
        friends.settle(friends.ben().act("leave", ""));
        friends.askForBensSeat(server);

        assertThat(friends.answerSeatRequest(true).sync().state().findValues("left"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bot", "local"})
    void withNoRemoteOpponentNoSeatIsFlaggedAsLeft(String opponent) {
        TestClient ada =
                server.enter(server.create("opponent: '" + opponent + "'"), ADA).act("leave", "");

        assertThat(ada.state().findValues("left")).isEmpty();
        assertThat(ada.act("leave", "").error()).isEqualTo("wrong_phase");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void theClockOfNewPlayWaitsForAFriendWhoIsOffline(int bestOf) {
        Friends friends = server.friends("turnSeconds: 5, bestOf: " + bestOf);
        friends.play(Friends.OPENER_WINS);
        friends.settle(friends.ben().act("ready", ""));

        assertClockWaitsForBen(friends, "ready");
    }

    @Test
    void theClockOfAProposedMatchWaitsForAProposerWhoIsOffline() {
        Friends friends = server.friends("turnSeconds: 5, bestOf: 1");
        friends.play(Friends.OPENER_WINS);
        friends.settle(friends.ben().act("changeRules", "rules: {bestOf: 3}"));

        assertClockWaitsForBen(friends, "agreeRules");
    }

    private void assertClockWaitsForBen(Friends friends, String command) {
        friends.ben().leave();
        friends.ada().await("presence", "online: ['X']");
        friends.ada().act(command, "");
        time.advance(46_000);
        assertHas(friends.ada().sync().state(), "phase: 'playing', round: {msLeft: null}");
        assertThat(friends.ada().act("claim", "").error()).isEqualTo("too_early");

        server.enter(friends.code(), BEN);

        friends.ada().awaitState("phase: 'playing', round: {msLeft: 5000}");
    }
}
