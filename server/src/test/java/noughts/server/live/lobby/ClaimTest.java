package noughts.server.live.lobby;

import static noughts.server.TestServer.BEN;
import static noughts.server.testing.Jsons.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import noughts.server.testing.Friends;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;

class ClaimTest extends OnSqlite {
    private void benLeaves(Friends friends) {
        friends.ben().leave();
        friends.ada().await("presence", "online: ['X']");
    }

    @Test
    void aMatchCanBeClaimedOnceTheOtherHasBeenGoneLongEnough() {
        Friends friends = server.friends("");
        TestClient ada = friends.ada();
        assertThat(ada.act("claim", "").error()).isEqualTo("too_early");

        benLeaves(friends);
        assertHas(ada.last("presence"), "claimInMs: 45000");
        time.advance(44_999);
        assertThat(ada.act("claim", "").error()).isEqualTo("too_early");
        time.advance(1);

        assertHas(ada.act("claim", "").state(), """
                phase: 'matchOver', round: {result: {winner: 'X', reason: 'abandoned'}},
                match: {score: {X: 1}, result: {winner: 'X', reason: 'abandoned'}}""");
        assertThat(ada.last("presence").has("claimInMs")).isFalse();
        assertThat(ada.act("claim", "").error()).isEqualTo("wrong_phase");
    }

    @Test
    void aClaimBetweenRoundsChangesNeitherTheRoundNorTheScore() {
        Friends friends = server.friends("");
        JsonNode before = friends.play(Friends.OPENER_LOSES);
        friends.settle(friends.ben().act("ready", ""));
        benLeaves(friends);
        time.advance(45_000);

        JsonNode after = friends.ada().act("claim", "").state();

        assertThat(after.get("round")).isEqualTo(before.get("round"));
        assertHas(after, "seats: {O: {ready: false}}, match: {score: {X: 0, O: 1}, result: {winner: 'X'}}");
        assertThat(server.api("lobbies/" + friends.code() + "/rounds").get("rounds"))
                .hasSize(1);
    }

    @Test
    void inOpenEndedPlayAClaimWinsOnlyTheRound() {
        Friends friends = server.friends("bestOf: 0");
        benLeaves(friends);
        time.advance(45_000);

        assertHas(friends.ada().act("claim", "").state(), "phase: 'roundOver', match: {score: {X: 1}, result: null}");
        assertThat(friends.ada().act("claim", "").error()).isEqualTo("wrong_phase");
    }

    @Test
    void comingBackStartsTheWaitAgain() {
        Friends friends = server.friends("");
        benLeaves(friends);
        time.advance(40_000);

        server.enter(friends.code(), BEN).leave();

        friends.ada().await("presence", "online: ['X'], claimInMs: 45000");
        time.advance(10_000);
        assertThat(friends.ada().act("claim", "").error()).isEqualTo("too_early");
    }

    @Test
    void theWaitCountsFromNoEarlierThanTheJoinOrTheLoad() {
        String code = server.create("");
        TestClient ben = server.enter(code, BEN);
        time.advance(50_000);

        assertHas(ben.send("join", "").sync().last("presence"), "claimInMs: 45000");

        restart(100_000);
        assertThat(server.enter(code, BEN).act("claim", "").error()).isEqualTo("too_early");
    }
}
