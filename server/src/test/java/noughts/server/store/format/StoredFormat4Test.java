package noughts.server.store.format;

import static noughts.server.testing.Jsons.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.SQLException;
import noughts.server.live.room.RoomTiebreakTest;
import noughts.server.testing.Databases;
import noughts.server.testing.Friends;
import noughts.server.testing.Group;
import noughts.server.testing.RoomsOnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** As {@link StoredFormatTest}, for tables (format 3) and rooms (format 4). Never regenerate format-4.db. */
class StoredFormat4Test extends RoomsOnSqlite {
    @BeforeEach
    @Override
    public void start() {
        startOn("/format-4.db");
    }

    @Test
    void aKnockoutKeepsItsBracketJoinPolicyAndHalfPlayedTable() {
        Group group = reopen("PZZ2DJE7", "Ada", "Ben", "Cal", "Eve");
        assertHas(group.room(), "title: 'Class 4b', locked: true, rules: {tiebreak: true, chat: 'all'}");
        assertHas(group.organiser.last("you").at("/requests/0"), "player: '1'");
        assertHas(group.room().at("/players/5"), "name: 'Removed', removed: true");

        Friends begun = group.seatFirstTable();
        assertHas(begun.ada().state(), "room: 'PZZ2DJE7', round: {moves: [4, 0], msLeft: 600000}");
        begun.ada().act("resign", "");
        group.awaitResult(begun.code());
        group.playToTheEnd();

        assertThat(group.matches().findValuesAsText("winner")).containsExactly("1", "2", "1", "1");
    }

    @ParameterizedTest
    @CsvSource({"N33QTTWB, 248GXMN9", "34P6ZY0Q, ZR79JCDT"})
    void aLeagueAndAQueueGoOnFromTheirSecondMatch(String room, String openTable) {
        Group group = reopen(room, "Ada", "Ben", "Cal");
        assertThat(group.tableOf("Cal")).isEqualTo(openTable);

        group.playNext();

        assertThat(group.points()).containsExactly("Ada 4", "Ben 0", "Cal 0");
        assertThat(group.row("Ben").get("status").asText()).isEqualTo("playing");
    }

    @Test
    void itsTablesGoWithTheirRoom() throws SQLException {
        assertThat(Databases.number(database(), "SELECT count(*) FROM lobbies WHERE format = 3 AND parent IS NULL"))
                .isZero();

        server.deleteRoom("3RQVM02N", Group.ORGANISER);

        assertThat(Databases.number(database(), "SELECT count(*) FROM lobbies WHERE data LIKE '%3RQVM02N%'"))
                .isZero();
    }

    @Test
    void anArenaKeepsItsTimeItsAbsenteesAndWhoHasCome() {
        JsonNode room = server.api("rooms/3RQVM02N");
        assertHas(room, "names: 'generated', msLeft: 254000, tables: [{table: 'GQ9RVTCG', X: '3', O: '4'}]");
        assertHas(room.at("/players/0"), "name: 'Cosy Fox', absent: true, lost: 1");
        assertHas(server.api("lobbies/JM2HC0DC"), "match: {result: {winner: null, reason: 'abandoned'}}");

        TestClient watcher = server.enter("GQ9RVTCG", null);

        assertHas(watcher.state(), "rules: {variant: 'ultimate', bestOf: 3}, seats: {O: {bot: 'hard'}}");
        assertThat(watcher.last("presence").has("noShowInMs")).isFalse();
    }

    @Test
    void aStoredTableKeepsItsLongTiebreakAndTheNextHasAShortOne() {
        Group group = reopen("PZZ2DJE7", "Ada", "Ben", "Cal", "Eve");
        JsonNode stored = group.room().get("tables");

        assertThat(stored).isNotEmpty();
        for (JsonNode table : stored) {
            Friends players = group.seatBoth(table);
            assertThat(RoomTiebreakTest.drawToTheEnd(players)).isEqualTo(7);
            group.awaitResult(players.code());
        }
        assertThat(RoomTiebreakTest.drawToTheEnd(group.seatFirstTable())).isEqualTo(3);
    }
}
