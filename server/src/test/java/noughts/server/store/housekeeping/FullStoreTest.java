package noughts.server.store.housekeeping;

import static noughts.server.TestServer.ADA;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Jsons.json;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import noughts.server.testing.Databases;
import noughts.server.testing.Friends;
import noughts.server.testing.Group;
import noughts.server.testing.OnBothDatabases;
import org.junit.jupiter.api.Test;

/** Which rows are evicted when the store is full. */
class FullStoreTest extends OnBothDatabases {
    private static final String A_DAY_EARLIER =
            "UPDATE lobbies SET touched_at = touched_at - 86400000, sweep_from = sweep_from - 86400000";

    @Test
    void aLinkThatHasJustBeenSentIsNeverEvicted() {
        restart("--max-lobbies=2");
        String lobby = light().create("");
        String room = light().createRoom("");

        assertHas(json(heavy().tryCreate("").body()), "status: 503, code: 'full'");
        assertThat(List.of(status("codes/" + lobby), status("codes/" + room))).containsOnly(200);
    }

    @Test
    void afterADayOnlyWhatIsUnusedAndNotLiveIsEvicted() {
        restart("--max-lobbies=7");
        String played = server.create("opponent: 'local'");
        server.enter(played, ADA).move(4).act("offer", "what: 'undo'").leave();
        Group joined = group(server, "", "Ada", "Ben").start();
        String tableInPlay = joined.tableOf("Ada");
        joined.leaveAll();
        String waitedIn = server.create("");
        server.enter(waitedIn, ADA);
        Group watched = group(server, "");
        List<String> unused =
                List.of(server.create("opponent: 'bot', start: {opener: 'O', moves: [4]}"), server.createRoom(""));
        Databases.execute(database, A_DAY_EARLIER);

        server.create("");
        server.create("");

        assertThat(server.tryCreate("").statusCode()).isEqualTo(503);
        assertThat(unused.stream().map(code -> status("codes/" + code))).containsOnly(404);
        assertThat(Stream.of(played, joined.code, tableInPlay, waitedIn, watched.code)
                        .map(code -> status("codes/" + code)))
                .containsOnly(200);
        assertThat(server.metric("noughts_lobbies_stored")).isEqualTo(7);
    }

    @Test
    void theAddressWithMostRowsIsEvictedFromFirstThoughOthersAreOlder() {
        restart("--max-lobbies=4");
        String oldest = light().create("");
        Databases.execute(database, A_DAY_EARLIER);
        List<String> many = Stream.generate(() -> heavy().create("")).limit(3).toList();
        Databases.execute(database, A_DAY_EARLIER);

        server.create("");

        assertThat(status("codes/" + oldest)).isEqualTo(200);
        assertThat(many.stream().map(code -> status("codes/" + code))).containsExactlyInAnyOrder(404, 200, 200);
    }

    @Test
    void anEventRunsToItsEndOnItsOwnFinishedTablesAndKeepsEveryResult() {
        restart("--max-lobbies=2");
        Group group = group(light(), "format: 'league'", "Ada", "Ben", "Cal").start();

        group.playToTheEnd();

        assertThat(group.points()).containsExactly("Ada 4", "Ben 2", "Cal 0");
        assertThat(group.matches()).hasSize(3);
    }

    @Test
    void aFinishedTableStaysUntilItsRoomHasTheResult() {
        restart("--max-lobbies=2");
        Group group = group(light(), "format: 'league'", "Ada", "Ben").start();
        Friends table = group.seatFirstTable();
        // As after a crash between the table's last move and the room's write.
        Databases.execute(database, "CREATE TABLE earlier AS SELECT * FROM lobbies WHERE kind = 'room'");
        table.play(Friends.OPENER_WINS);
        server.close();
        Databases.execute(
                database,
                "DELETE FROM entries WHERE kind = 'results'; UPDATE lobbies SET data = (SELECT data FROM earlier) WHERE kind = 'room'");
        restart("--max-lobbies=2");

        assertThat(server.tryCreate("").statusCode()).isEqualTo(503);
    }

    @Test
    void theLastTenthIsKeptFromWhoeverHasMadeMostSoOthersCanPlayAnEvent() throws SQLException {
        restart("--max-lobbies=400", "--bot-delay-ms=600000");
        IntStream.range(0, 39).forEach(each -> Group.ofBots(heavy(), time, 16).start());
        eventually(() -> assertThat(rows("true")).isEqualTo(351));
        IntStream.range(0, 9).forEach(each -> heavy().create(""));

        assertThat(heavy().tryCreate("").body()).contains("this address has made more");
        Group group = group(light(), "format: 'league'", "Ada", "Ben", "Cal").start();
        group.playToTheEnd();
        assertThat(light().tryCreate("").statusCode()).isEqualTo(201);
        assertThat(rows("true")).isEqualTo(365);
    }
}
