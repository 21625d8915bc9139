package noughts.server;

import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.BEN;
import static noughts.server.testing.Jsons.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.SQLException;
import java.util.List;
import noughts.server.common.Name;
import noughts.server.testing.Databases;
import noughts.server.testing.Friends;
import noughts.server.testing.Group;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;

/** With {@code --no-typed-text}, nothing that somebody typed reaches anyone. Here all such text has "Rude" in it. */
class NoTypedTextTest extends OnSqlite {
    private static final String TOO_LONG = "Rude".repeat(20);

    private void forbidText() {
        restart(0, "--no-typed-text");
    }

    private Group group(String code, String... names) {
        return new Group(List.of(server), () -> time.advance(250), code, names);
    }

    private void assertNothingTypedAt(String... paths) {
        assertThat(paths).allSatisfy(path -> {
            assertThat(server.get(path).statusCode()).isEqualTo(200);
            assertThat(server.get(path).body()).doesNotContain("Rude");
        });
    }

    private void assertNothingTypedIsStored() throws SQLException {
        assertThat(Databases.number(database(), "SELECT count(*) FROM lobbies WHERE data LIKE '%Rude%'"))
                .isZero();
    }

    private static void assertGenerated(JsonNode people, int count) {
        assertThat(people.findValuesAsText("name"))
                .map(Name::new)
                .hasSize(count)
                .doesNotHaveDuplicates()
                .isSubsetOf(Name.GENERATED);
    }

    @Test
    void aLobbyIgnoresNamesEvenBadOnesAndHasOnlyReactions() throws SQLException {
        forbidText();
        String local = server.create("opponent: 'local', name: 'Rude', guestName: '" + TOO_LONG + "'");
        String code = server.create("name: '" + TOO_LONG + "', chat: 'all'");

        TestClient ben = server.enter(code, BEN).send("join", "name: 'Rude'");
        ben.send("rename", "name: 'Ruder'").sync();

        assertThat(ben.all("error")).isEmpty();
        assertGenerated(ben.state(), 2);
        assertGenerated(server.api("lobbies/" + local), 2);
        assertHas(ben.state(), "rules: {chat: 'reactions'}");
        assertThat(ben.send("chat", "text: 'Rude'").error()).isEqualTo("not_allowed");
        assertNothingTypedIsStored();
    }

    @Test
    void aLobbyFromBeforeShowsNoneOfItsTextAndGoesOn() {
        Friends friends = server.friends("name: 'Rude', bestOf: 1");
        friends.play(Friends.OPENER_WINS);
        friends.ada().send("chat", "text: 'Rude'").send("react", "id: 'gg'").act("changeRules", "rules: {bestOf: 3}");

        forbidText();

        TestClient ben = server.enter(friends.code(), BEN);
        assertGenerated(ben.state(), 2);
        assertHas(ben.state(), "rules: {chat: 'reactions'}, proposal: {rules: {chat: 'reactions'}}");
        assertThat(ben.all("chat")).singleElement().satisfies(line -> assertHas(line, "reaction: 'gg'"));
        assertNothingTypedAt("/l/" + friends.code(), "/api/v1/lobbies/" + friends.code());
        ben.act("agreeRules", "");
        assertHas(server.enter(friends.code(), ADA).state(), "phase: 'playing', rules: {bestOf: 3, chat: 'reactions'}");
    }

    @Test
    void aRoomIgnoresNamesAndTitlesWhateverItsOrganiserAsks() throws SQLException {
        forbidText();
        Group group = group(server.createRoom("title: '" + TOO_LONG + "', rules: {chat: 'all'}"), "Rude1");

        group.organise("configure", "names: 'typed', title: 'Rude', rules: {chat: 'all'}");
        group.join("Rude2").send("rename", "name: 'Ruder'").sync();

        assertThat(group.organiser.all("error")).isEmpty();
        assertThat(group.player("Rude2").all("error")).isEmpty();
        assertHas(group.room(), "title: null, names: 'generated', rules: {chat: 'reactions'}");
        assertGenerated(group.room(), 2);
        assertNothingTypedIsStored();
    }

    @Test
    void aRoomFromBeforeShowsNoneOfItsTextAndItsTableStillCounts() {
        Group before =
                group(server.createRoom("format: 'league', title: 'Rude', rules: {chat: 'all'}"), "Rude1", "Rude2");
        String table = before.start().tableOf("Rude1");

        forbidText();

        String room = "/api/v1/rooms/" + before.code;
        assertNothingTypedAt(
                room, room + "/standings.csv", "/r/" + before.code, "/l/" + table, "/api/v1/lobbies/" + table);
        assertThat(server.get(room + "/standings.csv").headers().toString()).doesNotContainIgnoringCase("Rude");
        Group after = group(before.code, "Rude1", "Rude2");
        assertGenerated(after.room(), 2);
        after.playToTheEnd();
        assertThat(after.matches()).singleElement().satisfies(match -> assertHas(match, "table: '" + table + "'"));
    }
}
