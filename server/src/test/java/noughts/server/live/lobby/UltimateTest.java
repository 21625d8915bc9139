package noughts.server.live.lobby;

import static noughts.server.TestServer.ADA;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import noughts.server.testing.Friends;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;

class UltimateTest extends OnSqlite {
    /** The opener takes the top row of board 0, and with the last move sends the other player there. */
    private static final List<Integer> WINS_A_BOARD = List.of(1, 9, 2, 18, 0);
    /** The opener takes a row of each of boards 0, 1 and 2, while the other player keeps sending them back. */
    private static final List<Integer> OPENER_WINS =
            List.of(6, 54, 7, 63, 8, 73, 15, 55, 16, 64, 17, 74, 21, 29, 22, 38, 23);

    @Test
    void aSquareSendsTheOtherPlayerToItsBoard() {
        Friends friends = server.friends("variant: 'ultimate'");
        assertThat(friends.ada().state().at("/round/legal")).hasSize(81);

        JsonNode state = friends.play(40);

        assertHas(state, "round: {boards: '.........', legal: [36, 37, 38, 39, 41, 42, 43, 44]}");
        assertThat(state.at("/round/board").asText()).isEqualTo(".".repeat(40) + "X" + ".".repeat(40));
        assertThat(friends.ben().move(40).error()).isEqualTo("cell_taken");
        assertThat(friends.ben().move(0).error()).isEqualTo("not_allowed");
        assertHas(friends.ben().last("error"), "message: 'move 2 (cell 0) must be on board 4'");
        assertThat(friends.ben().move(81).error()).isEqualTo("bad_request");
        assertThat(friends.ada().move(0).error()).isEqualTo("not_your_turn");
    }

    @Test
    void itsCellsAreStillABadRequestInASmallGameWhoeverSendsThem() {
        Friends friends = server.friends("");

        assertThat(friends.ada().move(9).error()).isEqualTo("bad_request");
        assertThat(server.enter(friends.code(), null)
                        .send("move", "turn: 99, cell: 80")
                        .error())
                .isEqualTo("bad_request");
    }

    @Test
    void everyVariantListsItsLegalCellsAndAGridHasAWidth() {
        assertHas(server.friends("").play(4), "round: {width: 3, legal: [0, 1, 2, 3, 5, 6, 7, 8]}");
        assertHas(server.friends("").play(Friends.OPENER_WINS), "round: {legal: []}");
        assertHas(
                server.friends("variant: 'vanishing'").play(0, 4, 5, 2, 6, 3, 8),
                "round: {width: 3, legal: [0, 1, 7]}");
        Friends ultimate = server.friends("variant: 'ultimate'");
        assertThat(ultimate.play(40).get("round").has("width")).isFalse();
        assertThat(ultimate.ben().move(81).error()).isEqualTo("bad_request");
    }

    @Test
    void aClosedBoardFreesTheChoiceAndATakeBackOpensItAgain() {
        Friends friends = server.friends("variant: 'ultimate'");

        JsonNode state = friends.play(WINS_A_BOARD);

        assertHas(state, "round: {boards: 'X........'}");
        assertThat(state.at("/round/legal")).hasSize(70);
        assertThat(friends.ben().move(3).error()).isEqualTo("not_allowed");
        friends.settle(friends.ada().act("offer", "what: 'undo'"));
        assertHas(
                friends.ben().act("answer", "what: 'undo', accept: true").state(),
                "round: {boards: '.........', legal: [0, 3, 4, 5, 6, 7, 8], takeBacks: 1}");
    }

    @Test
    void aMatchIsWonOnTheBoardAndOnTheClockAndOutlivesARestart() {
        Friends friends = server.friends("variant: 'ultimate', turnSeconds: 10");
        TestClient watcher = server.enter(friends.code(), null);

        JsonNode won = friends.play(OPENER_WINS).get("round");
        assertHas(won, "legal: [], result: {winner: 'X', reason: 'line', lines: [[0, 1, 2]]}");
        friends.nextRound();
        friends.ada().sync();
        time.advance(10_000);

        JsonNode over = watcher.awaitState("match: {score: {X: 2, O: 0}, result: {winner: 'X'}}");
        restart(0);
        assertThat(server.api("lobbies/" + friends.code())).isEqualTo(over);
        assertThat(server.api("lobbies/" + friends.code() + "/rounds").get("rounds"))
                .containsExactly(won, over.get("round"));
    }

    @Test
    void aBotPlaysAWholeRound() {
        TestClient ada = server.enter(server.create("variant: 'ultimate', opponent: 'bot', level: 'medium'"), ADA);

        playOutAgainstBot(ada);

        assertThat(ada.all("error")).isEmpty();
        assertHas(ada.state(), "phase: 'roundOver'");
    }

    @Test
    void aBotDeclinesADrawThatItHasNotProvedAndOneDeviceNeedsNoProof() {
        TestClient againstBot = server.enter(server.create("variant: 'ultimate', opponent: 'bot'"), ADA);
        TestClient local = server.enter(server.create("variant: 'ultimate', opponent: 'local'"), ADA);

        assertHas(againstBot.act("offer", "what: 'draw'").state(), "declined: [{by: 'X', what: 'draw'}]");
        assertThat(againstBot.act("offer", "what: 'draw'").error()).isEqualTo("not_allowed");
        assertHas(local.act("offer", "what: 'draw'").state(), "round: {result: {reason: 'agreed'}}");
    }

    @Test
    void itCanStartFromAPosition() {
        String start = "variant: 'ultimate', opponent: 'local', start: {opener: 'O', moves: ";

        TestClient ada = server.enter(server.create(start + "[40, 36]}"), ADA);

        assertHas(ada.state(), "round: {given: 2, toMove: 'O', legal: [0, 1, 2, 3, 4, 5, 6, 7, 8]}");
        assertThat(ada.act("offer", "what: 'undo'").error()).isEqualTo("not_allowed");
        assertHas(
                json(server.tryCreate(start + "[40, 0]}").body()),
                "status: 400, detail: 'start.moves: move 2 (cell 0) must be on board 4'");
    }
}
