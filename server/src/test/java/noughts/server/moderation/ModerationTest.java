package noughts.server.moderation;

import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import noughts.server.Main;
import noughts.server.TestServer;
import noughts.server.live.async.SystemTime;
import noughts.server.testing.Databases;
import noughts.server.testing.Friends;
import noughts.server.testing.Group;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code show} and {@code delete} beside a running server. The tests under e2e/system run them from the jar. */
@ParameterizedClass
@ValueSource(strings = {"SQLite", "PostgreSQL"})
class ModerationTest {
    @Parameter
    String kind;

    private final SystemTime time = new SystemTime();
    private String database;
    private TestServer server;

    @BeforeEach
    void start(@TempDir Path folder) {
        database = kind.equals("SQLite") ? folder.resolve("noughts.db").toString() : Databases.newPostgres();
        server = new TestServer(database, time);
    }

    @AfterEach
    void stop() {
        server.close();
        time.close();
    }

    private String run(String command, String code) {
        var out = new StringWriter();
        int status = Main.commandLine(Map.of("NOUGHTS_DATABASE", database))
                .setOut(new PrintWriter(out))
                .execute(command, code);
        assertThat(status).isZero();
        return out.toString();
    }

    private long rows(String table) throws SQLException {
        return Databases.number(database, "SELECT count(*) FROM " + table);
    }

    private Group league() {
        String code = server.createRoom("format: 'league', title: 'Year 4', rules: {chat: 'all'}");
        return new Group(List.of(server), () -> {}, code, "Ada", "Ben", "Cal").start();
    }

    @Test
    void aLobbyIsShownWithItsTextMadeHarmless() {
        Friends friends = server.friends("name: 'A \"da\"'");
        friends.play(Friends.OPENER_WINS);
        friends.ben()
                .send("chat", "text: 'ESC[2J \u200Fгусь'")
                .send("react", "id: 'gg'")
                .sync();
        Databases.execute(database, "UPDATE entries SET data = replace(data, 'ESC', '\\u001b')");

        assertThat(run("show", friends.code())).isEqualToNormalizingNewlines("""
                Lobby %s
                Variant: classic, best of 3
                Phase: round over (match 1: X 1, O 0, drawn 0)
                X: "A \\"da\\""
                O: "Ben"
                Chat:
                  O "\\u{1B}[2J \\u{200F}гусь"
                  O (gg)
                """.formatted(friends.code()));
    }

    @Test
    void aRoomIsShownWithItsPlayersAndTables() {
        Group group = league();
        Friends table = group.seatFirstTable();
        table.ada().send("chat", "text: 'psst'").sync();

        assertThat(run("show", group.code))
                .contains("Room " + group.code, "Title: \"Year 4\"", "Variant: league, classic", "\"Cal\" (")
                .containsPattern(table.code() + " \"\\w+\" v \"\\w+\" \\(playing, with chat\\)");
        assertThat(run("show", table.code())).contains("of room " + group.code, "X \"psst\"");
    }

    @Test
    void aRoomGoesWithItsTablesAndHistoryAndEveryoneIsTold() throws SQLException {
        Group group = league();
        group.playNext();
        Friends table = group.seatFirstTable();
        Friends others = server.friends("");

        assertThat(run("delete", group.code)).contains("Deleted room " + group.code);

        assertThat(List.of(group.organiser, group.player("Cal"), table.ada(), table.ben()))
                .allSatisfy(player -> assertThat(player.error()).isEqualTo("lobby_not_found"));
        eventually(() -> assertThat(rows("lobbies")).isOne());
        assertThat(rows("entries")).isZero();
        assertHas(others.play(4), "round: {moves: [4]}");
    }

    @Test
    void aFinishedTableGoesAloneAndItsResultStays() {
        Group group = league();
        group.playNext();
        String table = group.matches().at("/0/table").asText();

        assertThat(run("delete", table)).contains("Deleted table " + table, group.code);

        assertThat(server.get("/api/v1/lobbies/" + table).statusCode()).isEqualTo(404);
        group.playToTheEnd();
        assertThat(group.points()).containsExactly("Ada 4", "Ben 2", "Cal 0");
    }

    @Test
    void aTableInPlayIsCancelledAndItsEventGoesOn() {
        Group group = league();
        Friends table = group.seatFirstTable();
        table.play(4);

        run("delete", table.code());

        assertThat(table.ben().error()).isEqualTo("lobby_not_found");
        assertHas(group.awaitResult(table.code()), "winner: null, reason: 'cancelled'");
        group.playToTheEnd();
        assertThat(group.matches()).hasSize(3);
        assertThat(server.get("/api/v1/lobbies/" + table.code()).statusCode()).isEqualTo(404);
    }

    @Test
    void aTableOfAKnockoutThatIsNotLiveStaysDeletedAndTheRoomDrawsItsWinner() {
        var group = new Group(List.of(server), () -> {}, server.createRoom("format: 'knockout'"), "Ada", "Ben").start();
        String table = group.tableOf("Ada");
        group.leaveAll();

        run("delete", table);

        server.enterRoom(group.code, Group.ORGANISER).await("room", "phase: 'finished'");
        assertHas(group.awaitResult(table), "reason: 'lot'");
        assertThat(server.get("/api/v1/lobbies/" + table).statusCode()).isEqualTo(404);
    }

    @Test
    void aRowThatCannotBeReadCanStillBeDeleted() throws SQLException {
        String code = server.create("");
        Databases.execute(database, "UPDATE lobbies SET format = 99");

        assertThat(run("delete", code)).contains("could not be read");

        assertThat(rows("lobbies")).isZero();
    }
}
