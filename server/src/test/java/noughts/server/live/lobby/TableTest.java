package noughts.server.live.lobby;

import static noughts.server.TestServer.CAL;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import noughts.server.testing.Friends;
import noughts.server.testing.Group;
import noughts.server.testing.RoomsOnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A lobby that is a room's table. */
class TableTest extends RoomsOnSqlite {
    @Test
    void theClockStartsWhenBothHaveCome() {
        Group group = group("", "Ada", "Ben").start();
        TestClient ada = group.seat("Ada");
        assertHas(ada.state(), "room: '" + group.code + "', phase: 'playing', round: {msLeft: null}");
        assertHas(ada.last("presence"), "online: ['X'], watchers: 0");
        assertThat(ada.last("presence").has("claimInMs")).isFalse();
        ada.leave();

        TestClient ben = group.seat("Ben");

        assertHas(ben.state(), "round: {msLeft: 30000}");
        assertThat(ben.last("presence").has("noShowInMs")).isFalse();
    }

    @Test
    void whoeverNeverComesLosesAndRestsUntilTheyReturn() {
        Group group = group("", "Ada", "Ben").start();
        TestClient ada = group.seat("Ada");
        long msLeft = ada.last("presence").get("noShowInMs").asLong();

        pass(msLeft - 1000, ada);
        assertThat(ada.move(4).act("claim", "").error()).isEqualTo("too_early");
        pass(999, ada);
        assertHas(ada.state(), "phase: 'playing'");
        pass(1, ada);

        assertHas(ada.state(), "match: {result: {winner: 'X', reason: 'abandoned'}}");
        assertHas(
                group.awaitResult(ada.state().get("code").asText()),
                "winner: '" + group.id("Ada") + "', reason: 'noShow'");
        assertHas(group.row("Ben"), "status: 'resting', absent: true");
        assertHas(server.enterRoom(group.code, Group.keyOf("Ben")).last("you"), "standing: {status: 'playing'}");
    }

    @Test
    void ifNeitherComesNeitherScoresAndAKnockoutGoesOn() {
        Group group = group("format: 'knockout'", "Ada", "Ben", "Cal", "Dot").start();
        group.playNext();
        String deserted = group.room().at("/tables/0/table").asText();

        pass(WAIT_MS, group.organiser);

        assertHas(group.awaitResult(deserted), "winner: null, reason: 'noShow'");
        assertHas(server.api("lobbies/" + deserted), "match: {result: {winner: null, reason: 'abandoned'}}");
        assertHas(
                group.room(), "phase: 'finished', winners: [" + group.matches().at("/0/result/winner") + "]");
        assertThat(group.room().findValuesAsText("points")).containsExactly("2", "0", "0", "0");
    }

    @Test
    void aLeagueGivesEverybodyTheSamePointsFromAnAbsentee() {
        Group group = group("format: 'league'", "Ada", "Ben", "Cal").start();
        group.player("Cal").send("rest", "resting: true").sync();
        group.playNext();

        pass(WAIT_MS, group.organiser);

        group.await(() -> assertHas(group.room(), "phase: 'finished'"));
        assertThat(group.points()).containsExactly("Ada 4", "Ben 2", "Cal 0");
        assertThat(group.player("Cal").sync().all("you")).allSatisfy(you -> assertHas(you, "table: null"));
    }

    @Test
    void aShortLossOfSignalForfeitsNobodyAndTheClockJustRuns() {
        Group group = group("rules: {turnSeconds: 120}", "Ada", "Ben").start();
        Friends table = group.seatFirstTable();
        table.ada().leave();
        table.ben().leave();

        pass(WAIT_MS + 5000, group.organiser);

        assertHas(server.enter(table.code(), Group.keyOf("Ada")).state(), "phase: 'playing', round: {msLeft: 70000}");
    }

    @ParameterizedTest
    @CsvSource({"2, true, playing", "2, false, resting", "0, true, resting"})
    void losingOnTimeRestsOnlyAPlayerWhoIsOfflineOrNeverMoved(int moves, boolean online, String status) {
        Group group = group("rules: {turnSeconds: 5}", "Ada", "Ben").start();
        Friends table = group.seatFirstTable();
        table.play(Friends.DRAW.subList(0, moves));
        if (!online) {
            table.ada().leave();
            table.ben().await("presence", "online: ['O']");
        }

        pass(5000, table.ben());

        assertHas(group.awaitResult(table.code()), "winner: '" + group.id("Ben") + "', reason: 'score'");
        assertHas(group.row("Ada"), "status: '" + status + "'");
    }

    @Test
    void aPlayerWhoIsClaimedAgainstIsRested() {
        Group group = group("rules: {turnSeconds: 120}", "Ada", "Ben").start();
        Friends table = group.seatFirstTable();
        table.ben().leave();
        table.ada().await("presence", "claimInMs: 45000");

        pass(WAIT_MS, table.ada());
        table.ada().act("claim", "");

        assertHas(group.awaitResult(table.code()), "winner: '" + group.id("Ada") + "', reason: 'abandoned'");
        assertHas(group.row("Ben"), "absent: true");
    }

    @Test
    void theNextRoundStartsByItselfOrSoonerIfBothAreReady() {
        Friends table = group("rules: {bestOf: 5}", "Ada", "Ben").start().seatFirstTable();
        table.play(Friends.DRAW);

        pass(3000, table.ada());
        table.ada().act("ready", "");
        pass(999, table.ada());
        assertHas(table.ada().state(), "phase: 'roundOver'");
        pass(1, table.ada(), table.ben());
        assertHas(table.ada().state(), "phase: 'playing', match: {round: 2}, round: {opener: 'O', msLeft: 30000}");

        table.play(Friends.DRAW);
        assertHas(table.nextRound(), "phase: 'playing', match: {round: 3}");
    }

    @Test
    void aTableRefusesWhatWouldChangeItsPlayersRulesOrResult() {
        Friends table = group("format: 'league'", "Ada", "Ben").start().seatFirstTable();
        TestClient ada = table.ada();
        table.play(4);
        table.ben().leave();
        ada.await("presence", "online: ['X']");

        assertThat(ada.act("offer", "what: 'undo'").error()).isEqualTo("not_allowed");
        assertThat(ada.send("rename", "name: 'Rude'").error()).isEqualTo("not_allowed");
        assertThat(ada.send("chat", "text: 'Rude'").error()).isEqualTo("not_allowed");
        assertThat(server.enter(table.code(), CAL).send("askSeat", "mark: 'O'").error())
                .isEqualTo("not_allowed");
        assertHas(ada.act("offer", "what: 'draw'").state(), "offer: {what: 'draw'}");
        JsonNode end = ada.act("resign", "").state();
        assertThat(ada.act("ready", "").error()).isEqualTo("not_allowed");
        assertThat(ada.act("changeRules", "rules: {bestOf: 3}").error()).isEqualTo("not_allowed");
        assertHas(json(server.delete(table.code(), Group.keyOf("Ada")).body()), "status: 403, code: 'not_allowed'");

        assertThat(server.api("lobbies/" + table.code())).isEqualTo(end);
        assertHas(ada.send("react", "id: 'gg'").last("chat"), "reaction: 'gg'");
    }
}
