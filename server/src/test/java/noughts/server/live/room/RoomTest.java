package noughts.server.live.room;

import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.SQLException;
import java.util.List;
import noughts.server.TestServer;
import noughts.server.testing.Databases;
import noughts.server.testing.Friends;
import noughts.server.testing.Group;
import noughts.server.testing.RoomsOnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoomTest extends RoomsOnSqlite implements RoomContract {
    @Override
    public TestServer firstNode() {
        return server;
    }

    @Override
    public TestServer lastNode() {
        return server;
    }

    @Test
    void aHelloAndACommandThatChangesNothingAreAnsweredWithYouAndRoom() {
        Group group = group("title: 'Class 4b'");
        assertThat(group.organiser.types()).containsExactly("you", "room", "pong");
        assertHas(group.organiser.last("you"), "organiser: true, player: null");
        assertHas(group.organiser.last("room"), "title: 'Class 4b', phase: 'open', waitSeconds: 45, msLeft: null");

        TestClient ada = group.join("Ada").send("join", "name: 'Ada again'").sync();

        assertThat(ada.types()).endsWith("pong", "you", "room", "pong");
        assertThat(group.points()).containsExactly("Ada 0");
        assertThat(ada.send("start", "").error()).isEqualTo("not_allowed");
    }

    @Test
    void aLockedRoomLetsInOnlyItsOwnPlayers() {
        Group group = group("", "Ada");

        group.organise("lock", "locked: true");

        group.player("Ada").await("room", "locked: true");
        assertThat(group.join("Ben").error()).isEqualTo("not_allowed");
        assertThat(group.join("Ada").all("error")).isEmpty();
        group.organise("lock", "locked: false");
        group.join("Ben");
        assertThat(group.points()).containsExactly("Ada 0", "Ben 0");
    }

    @Test
    void anArenaMakesNoTableAfterItsTimeAndLetsThoseInPlayFinish() {
        Group group =
                group("minutes: 1, rules: {turnSeconds: 600}", "Ada", "Ben").start();
        Friends table = group.seatFirstTable();

        pass(group.room().get("msLeft").asLong() - 1, group.organiser);
        assertHas(group.room(), "ending: false, msLeft: 1");
        pass(251, group.organiser);
        group.player("Ada").await("room", "phase: 'running', ending: true, msLeft: 0");
        table.play(Friends.DRAW);

        group.awaitResult(table.code());
        assertHas(group.room(), "phase: 'finished', tables: []");
        assertThat(group.points()).containsExactly("Ada 1", "Ben 1");
    }

    @Test
    void aResultIsRecordedAtOnceAndThoseJustAfterItShareOneWrite() throws SQLException {
        Group group = group("format: 'knockout'", "Ada", "Ben", "Cal", "Dot", "Eve", "Fay", "Gus", "Hal")
                .start();
        List<Friends> tables =
                group.room().get("tables").valueStream().map(group::seatBoth).toList();

        tables.get(0).play(Friends.OPENER_WINS);
        eventually(() -> assertThat(group.matches().findValues("reason")).hasSize(1));
        tables.stream().skip(1).forEach(table -> table.ada().act("resign", ""));
        group.organiser.sync();
        assertThat(group.matches().findValues("reason")).hasSize(1);
        pass(250, group.organiser);

        assertThat(group.matches().findValues("reason")).hasSize(4);
        assertThat(Databases.number(database(), "SELECT count(*) FROM entries WHERE kind = 'results'"))
                .isEqualTo(2);
    }

    @Test
    void aResultThatWaitsForItsBatchIsRecordedWhenEverybodyLeaves() {
        Group group = group("format: 'knockout'", "Ada", "Ben", "Cal", "Dot").start();
        List<Friends> tables =
                group.room().get("tables").valueStream().map(group::seatBoth).toList();
        group.leaveAll();

        tables.forEach(table -> table.ada().act("resign", ""));
        tables.forEach(table -> List.of(table.ada(), table.ben()).forEach(TestClient::leave));

        awaitNothingLive();
        assertThat(group.matches().findValues("reason")).hasSize(2);
    }

    @Test
    void anEventThatIsStoppedByItsLastSocketStillFinishes() {
        Group group = group("", "Ada", "Ben").start();
        group.tableOf("Ada");

        group.organiser.send("finish", "now: true");
        group.leaveAll();

        eventually(() -> {
            time.advance(10);
            assertHas(server.api("rooms/" + group.code), "phase: 'finished'");
        });
        time.advance(2000);
        awaitNothingLive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ultimate", "fourInARow", "fiveInARow"})
    void botsSearchAgainstEachOtherWithOnlyTheOrganiserThere(String variant) {
        Group group = group("format: 'league', rules: {variant: '" + variant + "'}");
        group.organise("addBot", "level: 'easy'");
        group.organise("addBot", "level: 'easy'");

        group.start();

        eventually(() -> {
            time.advance(450);
            assertHas(group.room(), "phase: 'finished'");
        });
        JsonNode table = server.api("lobbies/" + group.matches().at("/0/table").asText());
        assertHas(table, "rules: {opponent: 'bot'}, match: {result: {reason: 'score'}}");
        assertThat(table.at("/round/result/reason").asText()).isIn("line", "full");
    }

    @Test
    void aPlayerWhoLeavesForfeitsTheirTable() {
        Group group = group("", "Ada", "Ben").start();
        TestClient ben = group.seat("Ben");

        group.player("Ada").send("leave", "");

        ben.awaitState("match: {result: {winner: " + ben.last("you").at("/marks/0") + ", reason: 'abandoned'}}");
        assertHas(
                group.awaitResult(ben.state().get("code").asText()),
                "winner: '" + group.id("Ben") + "', reason: 'abandoned'");
    }
}
