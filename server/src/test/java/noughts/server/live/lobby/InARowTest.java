package noughts.server.live.lobby;

import static noughts.server.TestServer.ADA;
import static noughts.server.testing.Jsons.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import noughts.server.testing.Friends;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Four and five in a row, through sockets. */
class InARowTest extends OnSqlite {
    @Test
    void aMarkThatWouldFallIsNotAllowed() {
        Friends friends = server.friends("variant: 'fourInARow'");

        assertHas(friends.play(38), "round: {width: 7, legal: [31, 35, 36, 37, 39, 40, 41]}");
        assertThat(friends.ben().move(24).error()).isEqualTo("not_allowed");
        assertHas(
                friends.ben().last("error"), "message: 'move 2 (cell 24) is not the lowest empty cell of its column'");
        assertThat(friends.ben().move(38).error()).isEqualTo("cell_taken");
        assertThat(friends.ben().move(42).error()).isEqualTo("bad_request");
    }

    @Test
    void fiveInARowReachesItsLastCellAndNoFurther() {
        Friends friends = server.friends("variant: 'fiveInARow'");

        JsonNode state = friends.play(224);

        assertHas(state, "round: {width: 15, board: '" + ".".repeat(224) + "X'}");
        assertThat(state.at("/round/legal")).hasSize(224);
        assertThat(friends.ben().move(225).error()).isEqualTo("bad_request");
    }

    @Test
    void aWonRoundAndARunningOneOutliveARestart() {
        Friends four = server.friends("variant: 'fourInARow'");
        Friends five = server.friends("variant: 'fiveInARow'");
        JsonNode wonFour = four.play(35, 28, 36, 29, 38, 31, 39, 32, 37).get("round");
        JsonNode wonFive = five.play(220, 0, 221, 2, 222, 4, 223, 6, 224).get("round");
        assertHas(wonFour, "legal: [], result: {winner: 'X', lines: [[35, 36, 37, 38, 39]]}");
        assertHas(wonFive, "legal: [], result: {winner: 'X', lines: [[220, 221, 222, 223, 224]]}");
        four.nextRound();
        five.nextRound();
        JsonNode runningFour = four.play(38, 31);
        JsonNode runningFive = five.play(200, 128);

        restart(0);

        assertThat(server.api("lobbies/" + four.code())).isEqualTo(runningFour);
        assertThat(server.api("lobbies/" + five.code())).isEqualTo(runningFive);
        assertThat(server.api("lobbies/" + four.code() + "/rounds").get("rounds"))
                .containsExactly(wonFour);
        assertThat(server.api("lobbies/" + five.code() + "/rounds").get("rounds"))
                .containsExactly(wonFive);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fourInARow", "fiveInARow"})
    void aBotDeclinesAnEarlyDrawAndPlaysTheRoundOut(String variant) {
        TestClient ada = server.enter(server.create("variant: '" + variant + "', opponent: 'bot', level: 'hard'"), ADA);
        assertHas(ada.act("offer", "what: 'draw'").state(), "declined: [{by: 'X', what: 'draw'}]");

        playOutAgainstBot(ada);

        assertThat(ada.all("error")).isEmpty();
        assertHas(ada.state(), "phase: 'roundOver'");
    }
}
