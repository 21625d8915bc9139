package noughts.server.live.lobby;

import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.BEN;
import static noughts.server.testing.Jsons.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import noughts.server.common.Name;
import noughts.server.testing.Friends;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The two seats of a lobby never have names that look the same. */
class SeatNamesTest extends OnSqlite {
    private static String nameOf(JsonNode state, String mark) {
        return state.at("/seats/" + mark + "/name").asText();
    }

    @ParameterizedTest
    @CsvSource({
        "Ada, Ada, Ada 2",
        "Ada, ADA, ADA 2",
        "Ada, Ａｄａ, Ａｄａ 2",
        "Brave Fox, Brave Fox, Brave Fox 2",
        "abcdefghijklmnopqrstuvwx, abcdefghijklmnopqrstuvwx, abcdefghijklmnopqrstuv 2",
        "abcdefghijklmnopqrstuv 2, abcdefghijklmnopqrstuv 2, abcdefghijklmnopqrstuv 3"
    })
    void theLaterNameGetsANumber(String first, String later, String shown) {
        String host = "name: '" + first + "'";
        String guest = "name: '" + later + "'";

        JsonNode local =
                server.api("lobbies/" + server.create(host + ", opponent: 'local', guestName: '" + later + "'"));
        JsonNode joined = server.enter(server.create(host), BEN)
                .send("join", guest)
                .sync()
                .state();
        JsonNode renamed = server.friends(host)
                .ben()
                .send("rename", guest)
                .send("rename", guest)
                .sync()
                .state();

        assertThat(List.of(local, joined, renamed))
                .allSatisfy(state -> assertThat(List.of(nameOf(state, "X"), nameOf(state, "O")))
                        .containsExactly(first, shown));
    }

    @Test
    void theBotGetsANumberWhenTheHostIsNamedComputer() {
        TestClient added = server.enter(server.create("name: 'Computer'"), ADA)
                .send("addBot", "level: 'easy'")
                .sync();
        TestClient solo = server.enter(server.create("name: 'computer', opponent: 'bot'"), ADA);

        assertHas(added.state(), "seats: {X: {name: 'Computer'}, O: {name: 'Computer 2'}}");
        assertHas(solo.state(), "seats: {O: {name: 'Computer 2'}}");
        assertHas(
                solo.act("leave", "")
                        .act("changeRules", "rules: {level: 'hard'}")
                        .state(),
                "seats: {O: {name: 'Computer 2', bot: 'hard'}}");
    }

    @Test
    void aGeneratedNameThatIsTakenIsReplacedByAnother() {
        Friends friends = server.friends("");
        String generated = takeBensGeneratedName(friends);

        assertIsAnotherGeneratedName(
                nameOf(friends.ben().send("rename", "name: ''").sync().state(), "O"), generated);
    }

    @Test
    void aGeneratedNameThatReplacesTypedTextAlsoAvoidsATakenOne() {
        Friends friends = server.friends("");
        String generated = takeBensGeneratedName(friends);

        restart(0, "--no-typed-text");

        JsonNode state = server.api("lobbies/" + friends.code());
        assertThat(nameOf(state, "X")).isEqualTo(generated);
        assertIsAnotherGeneratedName(nameOf(state, "O"), generated);
    }

    /** Ada types the name that the server would give Ben, and he keeps a typed one. */
    private static String takeBensGeneratedName(Friends friends) {
        String generated =
                nameOf(friends.ben().send("rename", "name: ''").sync().state(), "O");
        friends.ben().send("rename", "name: 'Ben'").sync();
        friends.ada().send("rename", "name: '" + generated + "'").sync();
        return generated;
    }

    private static void assertIsAnotherGeneratedName(String name, String taken) {
        assertThat(new Name(name)).isIn(Name.GENERATED).isNotEqualTo(new Name(taken));
    }
}
