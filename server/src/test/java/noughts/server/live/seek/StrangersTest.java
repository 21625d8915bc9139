package noughts.server.live.seek;

import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.BEN;
import static noughts.server.TestServer.CAL;
import static noughts.server.testing.Jsons.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.SQLException;
import noughts.server.common.Name;
import noughts.server.testing.Databases;
import noughts.server.testing.Friends;
import noughts.server.testing.Jsons;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The lobby in which two strangers play. */
class StrangersTest extends OnSqlite {
    private Friends meet() {
        return Strangers.meet(server, ADA, BEN, "");
    }

    private static void finish(Friends strangers) {
        strangers.settle(strangers.ben().act("leave", ""));
    }

    @Test
    void itHasGeneratedNamesReactionsAndAClockThatWaitsForBoth() {
        String code = Strangers.match(server, ADA, BEN, "");
        TestClient ada = server.enter(code, ADA);

        JsonNode state = ada.state();
        assertHas(state, """
                strangers: true, phase: 'playing', round: {msLeft: null}, rules: {opponent: 'friend', variant: 'classic',
                bestOf: 3, turnSeconds: 20, tiebreak: true, chat: 'reactions'}""");
        assertThat(state.get("seats").findValuesAsText("name")).map(Name::new).isSubsetOf(Name.GENERATED);
        server.enter(code, BEN);
        ada.awaitState("round: {msLeft: 20000}");
        assertThat(ada.sync().last("presence").has("noShowInMs")).isFalse();
        assertThat(server.api("lobbies/" + server.create("")).has("strangers")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"0, 1000", "3, 3000", "45, 10000"})
    void theWaitForTheOtherIsFromOneToTenSeconds(int claimAfterSeconds, int waitMs) {
        restart(0, "--claim-after-seconds=" + claimAfterSeconds);
        TestClient ada = server.enter(Strangers.match(server, ADA, BEN, ""), ADA);

        assertHas(ada.last("presence"), "noShowInMs: " + waitMs);
        time.advance(waitMs - 1);
        assertThat(ada.sync().all("error")).isEmpty();
        time.advance(1);

        assertThat(ada.error()).isEqualTo("lobby_not_found");
        assertThat(ada.closeStatus()).isEqualTo(1008);
    }

    @Test
    void nothingTypedAndNobodyElseCanGetIn() {
        Friends strangers = meet();
        strangers.play(4);
        TestClient ada = strangers.ada();

        ada.send("rename", "name: 'Ada'").send("chat", "text: 'hi'").send("addBot", "level: 'easy'");
        ada.act("offer", "what: 'undo'").send("react", "id: 'hello'");
        strangers.ben().last("chat");
        strangers.ben().leave();
        TestClient cal = server.enter(strangers.code(), CAL).send("askSeat", "mark: 'O'");

        assertThat(ada.all("error")).hasSize(4).allSatisfy(error -> assertHas(error, "code: 'not_allowed'"));
        assertThat(cal.error()).isEqualTo("not_allowed");
        assertThat(cal.send("join", "name: 'Cal'").error()).isEqualTo("seat_taken");
    }

    @Test
    void theNextRoundStartsByItselfAndARematchNeedsBoth() {
        Friends strangers = meet();
        strangers.play(Friends.OPENER_WINS);
        strangers.ada().sync();
        time.advance(4000);
        strangers.ada().awaitState("phase: 'playing', match: {round: 2}");
        strangers.ben().awaitState("phase: 'playing', match: {round: 2}");
        finish(strangers);

        strangers.settle(strangers.ada().act("ready", ""));
        time.advance(5000);
        assertHas(strangers.ada().sync().state(), "phase: 'matchOver'");

        assertHas(
                strangers.ben().act("ready", "").state(),
                "phase: 'playing', match: {number: 2}, round: {msLeft: 20000}");
    }

    @Test
    void aRuleChangeKeepsTheClockAndBringsNoTextBack() {
        Friends strangers = meet();
        finish(strangers);

        assertThat(strangers.ada().act("changeRules", "rules: {turnSeconds: 0}").error())
                .isEqualTo("not_allowed");
        strangers.settle(strangers.ada().act("changeRules", "rules: {variant: 'vanishing', chat: 'all'}"));
        assertHas(server.api("lobbies/" + strangers.code()), "proposal: {rules: {chat: 'reactions'}}");

        assertHas(
                strangers.ben().act("agreeRules", "").state(),
                "strangers: true, phase: 'playing', rules: {variant: 'vanishing', turnSeconds: 20, chat: 'reactions'}");
    }

    @Test
    void openEndedPlayRestsBetweenRoundsWhereNothingIsAtStake() {
        Friends strangers = meet();
        finish(strangers);
        strangers.settle(strangers.ada().act("changeRules", "rules: {bestOf: 0}"));
        strangers.settle(strangers.ben().act("agreeRules", ""));
        strangers.play(Friends.OPENER_WINS);
        strangers.ada().sync();

        time.advance(5000);

        assertHas(strangers.ada().sync().state(), "phase: 'roundOver'");
        assertThat(server.delete(strangers.code(), ADA).statusCode()).isEqualTo(204);
    }

    @Test
    void oneCanDeleteItOnlyAfterTheMatch() {
        Friends strangers = meet();
        assertHas(Jsons.json(server.delete(strangers.code(), ADA).body()), "status: 403, code: 'not_allowed'");

        finish(strangers);

        assertThat(server.delete(strangers.code(), ADA).statusCode()).isEqualTo(204);
    }

    @Test
    void leavingBeforeTheOtherComesCallsItOff() {
        String code = Strangers.match(server, ADA, BEN, "");

        TestClient ada = server.enter(code, ADA);
        ada.send("leave", "turn: " + ada.turn());

        assertThat(ada.error()).isEqualTo("lobby_not_found");
    }

    @Test
    void theProposalOfOneWhoIsOfflineStartsNothing() {
        Friends strangers = meet();
        finish(strangers);
        strangers.settle(strangers.ben().act("changeRules", "rules: {bestOf: 1}"));
        strangers.ben().leave();
        strangers.ada().await("presence", "online: ['X']");

        assertHas(strangers.ada().act("agreeRules", "").state(), "phase: 'matchOver', proposal: null");
    }

    @Test
    void theReadinessOfOneWhoIsOfflineStartsNothing() {
        Friends strangers = meet();
        finish(strangers);
        strangers.settle(strangers.ben().act("ready", ""));
        strangers.ben().leave();
        strangers.ada().await("presence", "online: ['X']");

        assertHas(
                strangers.ada().act("ready", "").state(),
                "phase: 'matchOver', seats: {X: {ready: true}, O: {ready: false}}");
    }

    @Test
    void oneWhoLeavesARematchHasLeftAndIsNotMissing() throws SQLException {
        Friends strangers = meet();
        String missing = "SELECT json_array_length(data, '$.arrangement.missing') FROM lobbies";
        strangers.play(Friends.OPENER_WINS);
        strangers.nextRound();
        strangers.ben().sync();
        time.advance(20_000);
        strangers.ada().awaitState("phase: 'matchOver'");
        strangers.ben().awaitState("phase: 'matchOver'");
        assertThat(Databases.number(database(), missing)).isOne();
        strangers.nextRound();

        finish(strangers);

        assertHas(
                server.api("lobbies/" + strangers.code()),
                "match: {number: 2, result: {winner: 'X', reason: 'abandoned'}}, seats: {O: {left: true}}");
        assertThat(Databases.number(database(), missing)).isZero();
    }
}
