package noughts.server.live.lobby;

import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.BEN;
import static noughts.server.testing.Friends.DRAW;
import static noughts.server.testing.Friends.OPENER_WINS;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse;
import noughts.server.testing.Friends;
import noughts.server.testing.Jsons;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlowGameTest extends OnSqlite {
    private static final long THREE_DAYS = 3 * 24 * 3_600_000L;

    @ParameterizedTest
    @ValueSource(strings = {"turnSeconds: 30", "opponent: 'bot'", "opponent: 'local'"})
    void slowNeedsAFriendAndNoClock(String other) {
        HttpResponse<String> reply = server.tryCreate("pace: 'slow', " + other);

        assertThat(reply.statusCode()).isEqualTo(400);
        assertThat(reply.body()).contains("pace can be slow only with a friend, and with turnSeconds 0");
    }

    @Test
    void theHostChoosesThePaceWhileWaitingAndABotPlaysLive() {
        TestClient ada = server.enter(server.create("turnSeconds: 30"), ADA);
        assertThat(ada.state().at("/rules/pace").asText()).isEqualTo("live");

        assertThat(ada.act("changeRules", "rules: {pace: 'slow'}").error()).isEqualTo("bad_request");
        ada.act("changeRules", "rules: {pace: 'slow', turnSeconds: 0}");
        assertThat(ada.state().at("/rules/pace").asText()).isEqualTo("slow");

        ada.send("addBot", "level: 'easy'").sync();
        assertThat(ada.state().at("/rules/pace").asText()).isEqualTo("live");
    }

    @Test
    void aClaimNeedsAMoveThatHasBeenOwedForThreeDaysAcrossARestart() {
        Friends friends = server.friends("pace: 'slow'");
        time.advance(1000);
        friends.play(4);
        assertThat(friends.ada().last("presence").get("claimInMs").asLong()).isEqualTo(THREE_DAYS);
        restart(0);

        time.advance(THREE_DAYS - 1);
        TestClient ada = server.enter(friends.code(), ADA);
        assertThat(ada.last("presence").get("claimInMs").asLong()).isEqualTo(1);
        assertThat(ada.act("claim", "").error()).isEqualTo("too_early");

        time.advance(1);
        assertThat(ada.act("claim", "").state().at("/match/result"))
                .isEqualTo(Jsons.object("winner: 'X', reason: 'abandoned'"));
        assertThat(ada.state().get("tally")).isEqualTo(Jsons.object("X: 1, O: 0, level: 0"));
    }

    @Test
    void whoeverOwesTheMoveCannotClaimAndALateMoveStartsTheWaitAgain() {
        Friends friends = server.friends("pace: 'slow'");
        friends.play(4);
        restart(0);
        time.advance(2 * THREE_DAYS);

        TestClient ben = server.enter(friends.code(), BEN);
        assertThat(ben.act("claim", "").error()).isEqualTo("too_early");
        ben.move(0);

        assertThat(ben.last("presence").get("claimInMs").asLong()).isEqualTo(THREE_DAYS);
        assertThat(ben.act("claim", "").error()).isEqualTo("too_early");
    }

    @Test
    void anOfferDoesNotPutOffAClaim() {
        Friends friends = server.friends("pace: 'slow'");
        friends.play(4);
        restart(0);
        time.advance(THREE_DAYS);

        server.enter(friends.code(), BEN).act("offer", "what: 'draw'");

        JsonNode state = server.enter(friends.code(), ADA).act("claim", "").state();
        assertThat(state.at("/match/result/winner").asText()).isEqualTo("X");
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 0})
    void theNextRoundStartsByItself(int bestOf) {
        Friends friends = server.friends("pace: 'slow', bestOf: " + bestOf);
        assertThat(friends.play(OPENER_WINS).get("phase").asText()).isEqualTo("roundOver");

        time.advance(4000);

        assertThat(friends.ben()
                        .awaitState("phase: 'playing'")
                        .at("/round/toMove")
                        .asText())
                .isEqualTo("O");
    }

    @Test
    void theNextRoundStartsWhenTheLastPlayerClosesThePage() {
        Friends friends = server.friends("pace: 'slow'");
        friends.play(OPENER_WINS);

        friends.ben().leave();
        friends.ada().leave();

        eventually(() -> assertThat(server.api("lobbies/" + friends.code())
                        .at("/round/number")
                        .asInt())
                .isEqualTo(2));
    }

    @Test
    void openEndedPlayWaitsForAPlayerWhoLeftAndForAnAnswerToAProposal() {
        Friends left = server.friends("pace: 'slow', bestOf: 0");
        left.settle(left.ben().act("leave", ""));
        Friends asked = server.friends("pace: 'slow', bestOf: 0");
        asked.play(OPENER_WINS);
        asked.settle(asked.ben().act("changeRules", "rules: {bestOf: 3}"));

        time.advance(4000);

        assertThat(left.ada().sync().state().get("phase").asText()).isEqualTo("roundOver");
        assertThat(asked.ada().sync().state().get("phase").asText()).isEqualTo("roundOver");
    }

    @Test
    void theTallyCountsEachMatchOnceThroughRematchesNewRulesAndARestart() {
        Friends friends = server.friends("bestOf: 1");
        assertThat(friends.ada().state().get("tally")).isEqualTo(Jsons.object("X: 0, O: 0, level: 0"));
        friends.play(OPENER_WINS);
        friends.nextRound();
        friends.play(DRAW);
        friends.settle(friends.ada().act("changeRules", "rules: {bestOf: 3, pace: 'slow'}"));
        friends.settle(friends.ben().act("agreeRules", ""));
        assertThat(friends.play(OPENER_WINS).get("tally")).isEqualTo(Jsons.object("X: 1, O: 0, level: 1"));

        friends.settle(friends.ada().act("leave", ""));
        restart(0);

        assertThat(server.api("lobbies/" + friends.code()).get("tally"))
                .isEqualTo(Jsons.object("X: 1, O: 1, level: 1"));
    }
}
