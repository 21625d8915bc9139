package noughts.server.live.room;

import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.IntStream;
import noughts.server.testing.Friends;
import noughts.server.testing.Group;
import noughts.server.testing.RoomsOnSqlite;
import org.junit.jupiter.api.Test;

/** What a room keeps of its finished events. */
class PastEventsTest extends RoomsOnSqlite {
    private JsonNode events(Group group) {
        return server.api("rooms/" + group.code + "/events").get("events");
    }

    @Test
    void theLastFortyAreKeptThroughARestart() {
        Group group = group("", "Ada", "Ben");
        for (int event = 1; event <= 42; event++) {
            group.organise("reopen", "");
            String table = group.start().tableOf("Ada");
            group.organise("finish", "now: true");
            group.awaitResult(table);
        }
        List<Integer> lastForty = IntStream.rangeClosed(3, 42).boxed().toList();
        assertThat(events(group).valueStream().map(event -> event.get("event").asInt()))
                .isEqualTo(lastForty);

        group.organise("reopen", "");
        restart(0);

        assertThat(events(group).valueStream().map(event -> event.get("event").asInt()))
                .isEqualTo(lastForty);
        assertThat(server.api("rooms/" + group.code + "/matches?event=3").get("matches"))
                .hasSize(1);
        for (String number : List.of("2", "44", "0", "x")) {
            assertThat(server.get("/api/v1/rooms/" + group.code + "/standings.csv?event=" + number)
                            .statusCode())
                    .as(number)
                    .isEqualTo(400);
        }
    }

    @Test
    void aReplacedNameIsReplacedInEveryEventEvenAfterItsPlayerHasLeft() {
        Group group = group("format: 'league'", "Ada", "Ben", "Cal").start();
        String ada = group.id("Ada");
        group.playToTheEnd();
        group.player("Ada").send("leave", "").sync();
        group.organise("reopen", "");
        assertThat(events(group).findValuesAsText("name")).containsExactly("Ada", "Ben", "Cal");

        group.organise("resetName", "player: '" + ada + "'");
        group.organise("remove", "player: '" + group.id("Ben") + "'");

        assertThat(events(group).findValuesAsText("name"))
                .endsWith("Removed", "Cal")
                .doesNotContain("Ada");
        assertThat(server.get("/api/v1/rooms/" + group.code + "/standings.csv?event=1")
                        .body())
                .contains("Cal")
                .doesNotContain("Ada", "Ben");
    }

    @Test
    void theReportCoversEveryRoundOfAMatch() {
        Group group =
                group("format: 'league', rules: {bestOf: 3}", "Ada", "Ben").start();
        Friends table = group.seatFirstTable();
        JsonNode pairing = group.room().at("/tables/0");
        // O's edge allows a fork, X makes it, O blocks one line, and X takes the other.
        table.play(4, 1, 0, 8, 6, 3, 2);
        table.nextRound();
        // O opens. X allows a fork and misses a block, and O misses the win.
        table.play(0, 3, 1, 4, 8, 5);
        group.awaitResult(table.code());

        JsonNode players = json(server.get(
                                "/api/v1/rooms/" + group.code + "/report", "Authorization", "Bearer " + Group.ORGANISER)
                        .body())
                .get("players");

        assertHas(
                players.get(0),
                "id: %s, winsTaken: 2, winsMissed: 0, blocksMade: 0, blocksMissed: 1, forksAllowed: 1"
                        .formatted(pairing.get("X")));
        assertHas(
                players.get(1),
                "id: %s, winsTaken: 0, winsMissed: 1, blocksMade: 2, blocksMissed: 0, forksAllowed: 1"
                        .formatted(pairing.get("O")));
    }
}
