package noughts.server.live.room;

import static noughts.server.testing.Jsons.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import noughts.server.Main;
import noughts.server.TestServer;
import noughts.server.testing.Databases;
import noughts.server.testing.Friends;
import noughts.server.testing.Group;
import noughts.server.testing.RoomsOnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Restarts, outages and what a crash can leave behind. */
class RoomRecoveryTest extends RoomsOnSqlite {
    private static final long HOUR = 3_600_000;

    @Test
    void aRestartCostsTheArenaNoMinutesAndNobodyTheirMatch() {
        Group group = group("", "Ada", "Ben", "Cal", "Dot").start();
        Friends begun = group.seatFirstTable();
        String awaited = group.tableOf("Cal");
        begun.play(4);
        pass(20_000, group.organiser);
        long msLeft = group.room().get("msLeft").asLong();

        restart(HOUR);

        assertThat(server.api("rooms/" + group.code).get("msLeft").asLong()).isBetween(msLeft, msLeft + 2000);
        TestClient ada = server.enterRoom(group.code, Group.keyOf("Ada"));
        assertHas(ada.all("you").get(0), "table: '" + begun.code() + "'");
        assertThat(ada.last("room").get("msLeft").asLong()).isBetween(msLeft, msLeft + 2000);
        assertHas(server.enter(awaited, null).last("presence"), "noShowInMs: 45000");
        assertHas(server.enter(begun.code(), Group.keyOf("Ben")).state(), "round: {moves: [4], msLeft: 30000}");
    }

    @Test
    void anArenaStandsStillWhileNobodyHasItOpen() {
        Group group = group("", "Ada", "Ben").start();
        group.leaveAll();
        awaitNothingLive();

        // Too short to count as downtime.
        time.advance(5000);

        assertHas(group.room(), "msLeft: 600000");
        assertHas(reopen(group.code).organiser.last("room"), "msLeft: 600000");
    }

    /** Only in the second case does the table itself try to write during the outage. */
    @ParameterizedTest
    @ValueSource(longs = {10_000, WAIT_MS - 3000})
    void anOutageCostsTheArenaNoTimeAndBeginsTheWaitAgain(long waitedMs) throws SQLException {
        Group group = group("", "Ada", "Ben").start();
        TestClient ada = group.seat("Ada");
        pass(waitedMs, group.organiser, ada);
        long msLeft = group.room().get("msLeft").asLong();

        try (Connection other = Databases.connect(database());
                Statement lock = other.createStatement()) {
            lock.execute("BEGIN IMMEDIATE");
            pass(4000, group.organiser, ada);
        }
        pass(1000, group.organiser, ada);
        pass(1000, group.organiser, ada);

        // Of the six seconds, only the two since the outage may count.
        assertHas(ada.state(), "phase: 'playing'");
        TestClient watcher = server.enter(group.tableOf("Ada"), null);
        assertThat(watcher.last("presence").get("noShowInMs").asLong()).isGreaterThanOrEqualTo(WAIT_MS - 2000);
        assertThat(group.room().get("msLeft").asLong()).isGreaterThanOrEqualTo(msLeft - 2000);
    }

    @Test
    void aTableThatWasNeverInsertedIsMadeWhenTheRoomIsNextLive() {
        Group group = group("format: 'league'", "Ada", "Ben").start();
        String table = group.tableOf("Ada");
        restart(0);
        Databases.execute(database(), "DELETE FROM lobbies WHERE code = '" + table + "'");

        Group again = reopen(group.code, "Ada", "Ben");
        again.playToTheEnd();

        assertThat(again.matches().findValuesAsText("table")).containsExactly(table);
    }

    @Test
    void aResultThatTheRoomNeverStoredCountsOnceWhenItIsNextLive() {
        Group group = group("format: 'league'", "Ada", "Ben").start();
        Friends table = group.seatFirstTable();
        Databases.execute(
                database(),
                "CREATE TRIGGER lose BEFORE UPDATE ON lobbies WHEN old.kind = 'room' BEGIN SELECT RAISE(IGNORE); END");
        table.play(Friends.OPENER_WINS);
        restart(0);
        Databases.execute(database(), "DROP TRIGGER lose");
        assertHas(server.api("rooms/" + group.code), "phase: 'running'");

        Group again = reopen(group.code);

        again.awaitResult(table.code());
        assertThat(again.points()).containsExactly("Ada 2", "Ben 0");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCodeThatIsTakenIsDrawnAgainAndItsOwnerIsLeftAlone(boolean byRoom) {
        Group group = group("format: 'league'", "Ada", "Ben").start();
        String taken = group.tableOf("Ada");
        String owner = byRoom ? server.createRoom("") : server.create("");
        restart(0);
        Databases.execute(database(), "DELETE FROM lobbies WHERE code = '" + taken + "'");
        Databases.execute(database(), "UPDATE lobbies SET code = '" + taken + "' WHERE code = '" + owner + "'");

        Group again = reopen(group.code, "Ada", "Ben");

        assertThat(again.tableOf("Ada")).isNotEqualTo(taken);
        again.playToTheEnd();
        assertThat(again.matches()).hasSize(1);
        assertThat(server.deleteRoom(group.code, Group.ORGANISER).statusCode()).isEqualTo(204);
        assertHas(server.api((byRoom ? "rooms/" : "lobbies/") + taken), "version: 1");
    }

    @Test
    void aTableWhoseRoomHasGoneDeletesItself() {
        Group group = group("", "Ada", "Ben").start();
        String table = group.tableOf("Ada");
        restart(0);
        Databases.execute(database(), "DELETE FROM lobbies WHERE code = '" + group.code + "'");

        assertThat(server.open(table).hello(Group.keyOf("Ada")).error()).isEqualTo("lobby_not_found");

        assertThat(server.get("/api/v1/lobbies/" + table).statusCode()).isEqualTo(404);
        awaitNothingLive();
    }

    @Test
    void aCopyToPostgresCarriesARoomInTheMiddleOfItsEvent() {
        Group group = group("format: 'league'", "Ada", "Ben", "Cal").start();
        group.playNext();
        group.seatFirstTable();
        JsonNode room = group.room();
        JsonNode matches = group.matches();
        String postgres = Databases.newPostgres();
        server.close();
        // The file was made on a test's clock, and PostgreSQL would sweep it by the real one.
        Databases.execute(database(), "UPDATE lobbies SET touched_at = " + System.currentTimeMillis());

        assertThat(Main.commandLine(Map.of()).execute("copy", "--from", database(), "--to", postgres))
                .isZero();

        server = new TestServer(postgres, time);
        Group moved = reopen(group.code, "Ada", "Ben", "Cal");
        assertThat(moved.room()).isEqualTo(room);
        assertThat(moved.matches()).isEqualTo(matches);
        moved.playToTheEnd();
        assertThat(moved.points()).containsExactly("Ada 4", "Ben 2", "Cal 0");
    }
}
