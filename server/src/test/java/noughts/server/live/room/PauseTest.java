package noughts.server.live.room;

import static noughts.server.testing.Jsons.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import noughts.server.testing.Friends;
import noughts.server.testing.Group;
import noughts.server.testing.RoomsOnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;

/** Pauses, and tables with no clock. */
class PauseTest extends RoomsOnSqlite {
    private static final long HOUR = 3_600_000;

    @Test
    void everyClockStandsStillThroughARestart() {
        Group group = group("", "Ada", "Ben").start();
        Friends table = group.seatFirstTable();
        table.play(4);
        pass(12_000, group.organiser, table.ada(), table.ben());

        group.organise("pause", "paused: true");
        table.ada().awaitState("paused: true, round: {msLeft: 18000}");
        pass(60_000, group.organiser, table.ada(), table.ben());
        restart(HOUR);

        assertHas(server.api("lobbies/" + table.code()), "paused: true, round: {msLeft: 18000}");
        Group again = reopen(group.code, "Ada", "Ben");
        TestClient ben = again.seat("Ben");
        pass(60_000, again.organiser, ben);
        assertHas(again.room(), "paused: true, msLeft: 588000");
        again.organise("pause", "paused: false");
        ben.awaitState("paused: false, phase: 'playing', round: {moves: [4], msLeft: 18000}");
        assertHas(again.room(), "paused: false, msLeft: 588000");
        pass(18_000, again.organiser, ben);
        assertHas(again.awaitResult(table.code()), "reason: 'score', onTime: true");
        assertHas(again.row("Ben"), "lost: 1, lostOnTime: 1");
    }

    @Test
    void nobodyIsPairedClaimedAgainstOrGivenUpOn() {
        Group group = group("", "Ada", "Ben", "Cal", "Dot").start();
        Friends begun = group.seatFirstTable();
        TestClient cal = group.seat("Cal");
        begun.ben().leave();

        group.organise("pause", "paused: true");
        cal.awaitState("paused: true");
        begun.ada().awaitState("paused: true");
        group.join("Eve");
        group.join("Fay");
        pass(2 * WAIT_MS, group.organiser, begun.ada(), cal, group.player("Eve"), group.player("Fay"));

        assertThat(group.matches().findValues("result")).hasSize(2).allMatch(JsonNode::isNull);
        assertThat(begun.ada().act("claim", "").error()).isEqualTo("wrong_phase");
        group.organise("pause", "paused: false");
        assertThat(group.tableOf("Eve")).isEqualTo(group.tableOf("Fay"));
        cal.await("presence", "noShowInMs: " + WAIT_MS);
    }

    @Test
    void aPausedEventCanBeStopped() {
        Group group = group("", "Ada", "Ben").start();
        Friends table = group.seatFirstTable();
        group.organise("pause", "paused: true");
        table.ada().awaitState("paused: true");

        group.organise("finish", "now: true");

        table.ada().awaitState("paused: false, phase: 'matchOver'");
        group.await(() -> assertHas(group.room(), "paused: false, phase: 'finished'"));
        assertThat(group.organise("pause", "paused: true").error()).isEqualTo("wrong_phase");
    }

    @Test
    void aTableWithNoClockEndsAfterFiveMinutesWithoutAMove() {
        Group group =
                group("format: 'league', rules: {turnSeconds: 0}", "Ada", "Ben").start();
        Friends table = group.seatFirstTable();
        assertHas(table.play(4), "rules: {turnSeconds: 0}, round: {msLeft: null, idleMsLeft: 300000}");

        pass(299_000, group.organiser, table.ada(), table.ben());
        assertHas(table.ada().state(), "phase: 'playing'");
        time.advance(1000);

        table.ada().awaitState("round: {result: {winner: 'X', reason: 'timeout'}}");
        group.await(() -> assertHas(group.room(), "phase: 'finished'"));
    }
}
