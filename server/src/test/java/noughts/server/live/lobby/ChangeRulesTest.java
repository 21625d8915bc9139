package noughts.server.live.lobby;

import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.BEN;
import static noughts.server.TestServer.CAL;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import noughts.server.testing.Friends;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;

class ChangeRulesTest extends OnSqlite {
    /** Friends whose best-of-1 Ada has just won. */
    private Friends afterAMatch(int turnSeconds) {
        Friends friends = server.friends("bestOf: 1, turnSeconds: " + turnSeconds);
        friends.play(Friends.OPENER_WINS);
        return friends;
    }

    private static JsonNode propose(Friends friends, TestClient proposer, String rules) {
        return friends.settle(proposer.act("changeRules", "rules: {" + rules + "}"));
    }

    @Test
    void whileWaitingTheRulesChangeAtOnce() {
        String code = server.create("turnSeconds: 30, chat: 'reactions'");

        TestClient ada =
                server.enter(code, ADA).act("changeRules", "rules: {variant: 'ultimate', bestOf: 5, level: 'hard'}");

        assertHas(ada.state(), """
                phase: 'waiting', turn: 0, proposal: null, seats: {O: null},
                rules: {variant: 'ultimate', bestOf: 5, turnSeconds: 30, chat: 'reactions'}""");
        assertHas(
                server.enter(code, BEN).send("join", "").sync().state(),
                "match: {number: 1}, round: {variant: 'ultimate', opener: 'X', msLeft: 30000}");
    }

    @Test
    void againstABotTheNextMatchStartsAtOnce() {
        TestClient ada = server.enter(server.create("opponent: 'bot', level: 'easy', bestOf: 1"), ADA)
                .act("resign", "");

        ada.act("changeRules", "rules: {level: 'hard', bestOf: 3}");

        assertHas(ada.state(), """
                phase: 'playing', proposal: null, rules: {bestOf: 3, variant: 'classic'}, seats: {O: {bot: 'hard'}},
                match: {number: 2, round: 1, score: {X: 0, O: 0}}, round: {opener: 'O'}""");
        time.advance(450);
        ada.awaitState("round: {toMove: 'X'}");
    }

    @Test
    void onOneDeviceItChangesBetweenOpenEndedRounds() {
        TestClient ada = server.enter(server.create("opponent: 'local', bestOf: 0, guestName: 'Ben'"), ADA)
                .act("resign", "");

        ada.act("changeRules", "rules: {variant: 'vanishing', turnSeconds: 5, level: 'hard'}");

        assertHas(ada.state(), """
                match: {number: 2, score: {X: 0, O: 0}}, seats: {O: {name: 'Ben', bot: null}},
                round: {variant: 'vanishing', opener: 'O', msLeft: 5000}""");
    }

    @Test
    void aFriendSeesTheWholeProposalAndAgreesAfterARestart() {
        Friends friends = afterAMatch(30);
        long turn = friends.settle(friends.ben().act("ready", "")).get("turn").asLong();

        JsonNode proposed = propose(friends, friends.ada(), "variant: 'ultimate', bestOf: 3");

        assertHas(proposed, "phase: 'matchOver', rules: {bestOf: 1}, seats: {O: {ready: false}}, turn: " + (turn + 1));
        assertThat(proposed.get("proposal")).isEqualTo(json("""
                {by: 'X', rules: {opponent: 'friend', bestOf: 3, turnSeconds: 30, variant: 'ultimate', tiebreak: false,
                                  chat: 'all', pace: 'live'}}"""));
        restart(0);
        TestClient ben = server.enter(friends.code(), BEN);
        assertThat(ben.state()).isEqualTo(proposed);
        assertHas(ben.act("agreeRules", "").state(), """
                phase: 'playing', proposal: null, rules: {bestOf: 3, variant: 'ultimate'},
                match: {number: 2, score: {X: 0}}, round: {variant: 'ultimate', opener: 'O', msLeft: null}""");
        server.enter(friends.code(), ADA);
        ben.awaitState("round: {msLeft: 30000}");
    }

    @Test
    void onlyTheOtherPlayerAgreesAndOnlyToWhatTheySaw() {
        Friends friends = afterAMatch(0);
        assertThat(friends.ben().act("agreeRules", "").error()).isEqualTo("not_allowed");
        String seen = "turn: " + propose(friends, friends.ada(), "bestOf: 3").get("turn");

        assertThat(friends.ada().act("agreeRules", "").error()).isEqualTo("not_allowed");
        assertThat(server.enter(friends.code(), CAL).act("agreeRules", "").error())
                .isEqualTo("not_seated");
        assertHas(propose(friends, friends.ada(), "turnSeconds: 5"), "proposal: {rules: {bestOf: 1, turnSeconds: 5}}");
        assertThat(friends.ben().send("agreeRules", seen).error()).isEqualTo("stale_turn");
        assertHas(propose(friends, friends.ben(), "bestOf: 5"), "proposal: {by: 'O', rules: {turnSeconds: 0}}");
    }

    @Test
    void beingReadyIsNoConsent() {
        Friends friends = afterAMatch(0);
        propose(friends, friends.ada(), "variant: 'vanishing'");

        assertHas(friends.nextRound(), "proposal: null, match: {number: 2}, round: {variant: 'classic'}");
    }

    @Test
    void eitherPlayerRemovesAProposalAndMayDoSoTwice() {
        Friends friends = afterAMatch(0);

        for (TestClient remover : List.of(friends.ada(), friends.ben())) {
            String turn =
                    "turn: " + propose(friends, friends.ada(), "bestOf: 3").get("turn");
            friends.settle(remover.send("declineRules", turn)
                    .send("declineRules", turn)
                    .sync());

            assertHas(remover.state(), "phase: 'matchOver', proposal: null, rules: {bestOf: 1}");
            assertThat(remover.all("error")).isEmpty();
        }
        assertThat(friends.ben().act("agreeRules", "").error()).isEqualTo("not_allowed");
    }

    @Test
    void nothingChangesWhileAMatchIsAtStake() {
        Friends friends = server.friends("bestOf: 3");

        assertThat(friends.ada().act("changeRules", "rules: {bestOf: 1}").error())
                .isEqualTo("wrong_phase");
        friends.play(Friends.OPENER_WINS);
        assertThat(friends.ada().act("changeRules", "rules: {bestOf: 1}").error())
                .isEqualTo("wrong_phase");
    }

    @Test
    void anInheritedTiebreakIsDroppedWhereOneThatIsAskedForIsRefused() {
        TestClient ada = server.enter(server.create("tiebreak: true"), ADA);

        assertHas(ada.act("changeRules", "rules: {bestOf: 5}").state(), "rules: {tiebreak: true}");
        assertThat(ada.act("changeRules", "rules: {bestOf: 0, tiebreak: true}").error())
                .isEqualTo("bad_request");
        assertHas(
                ada.act("changeRules", "rules: {variant: 'ultimate'}").state(), "rules: {bestOf: 5, tiebreak: false}");
        assertThat(ada.act("changeRules", "rules: {tiebreak: true}").error()).isEqualTo("bad_request");
    }

    @Test
    void aClockThatIsSwitchedOffIsReallyOff() {
        Friends friends = afterAMatch(5);
        propose(friends, friends.ada(), "turnSeconds: 0");
        friends.settle(friends.ben().act("agreeRules", ""));

        assertHas(friends.play(4), "round: {msLeft: null}");
        assertThat(server.metric("noughts_timers")).isZero();
        restart(0);
        TestClient ben = server.enter(friends.code(), BEN);
        time.advance(30_000);

        assertHas(ben.sync().state(), "phase: 'playing', round: {msLeft: null}");
    }

    @Test
    void aClockThatIsSwitchedOnWaitsForAProposerWhoHasLeft() {
        Friends friends = afterAMatch(0);
        propose(friends, friends.ada(), "turnSeconds: 5");
        friends.ada().leave();
        friends.ben().await("presence", "online: ['O']");

        assertHas(friends.ben().act("agreeRules", "").move(4).state(), "round: {toMove: 'X', msLeft: null}");
        server.enter(friends.code(), ADA);

        friends.ben().awaitState("round: {msLeft: 5000}");
    }

    @Test
    void historyKeepsEachRoundsVariant() {
        String code = server.create("opponent: 'local', bestOf: 1");
        TestClient ada = server.enter(code, ADA).move(4).act("resign", "");

        ada.act("changeRules", "rules: {variant: 'ultimate'}").move(80).act("resign", "");

        ada.act("changeRules", "rules: {variant: 'vanishing'}").act("resign", "");

        JsonNode rounds = server.api("lobbies/" + code + "/rounds").get("rounds");
        assertHas(rounds.get(0), "match: 1, variant: 'classic', opener: 'X', moves: [4]");
        assertHas(rounds.get(1), "match: 2, variant: 'ultimate', opener: 'O', moves: [80], legal: []");
        assertHas(rounds.get(2), "match: 3, variant: 'vanishing', opener: 'X', moves: []");
    }
}
