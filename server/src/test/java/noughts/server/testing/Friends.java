package noughts.server.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import noughts.server.TestServer;

/** Two players at one lobby. */
public record Friends(String code, TestClient ada, TestClient ben) {
    public static final List<Integer> OPENER_WINS = List.of(0, 3, 1, 4, 2);
    public static final List<Integer> OPENER_LOSES = List.of(0, 3, 1, 4, 8, 5);
    public static final List<Integer> DRAW = List.of(0, 1, 2, 4, 3, 5, 7, 6, 8);

    /** Plays each cell for whoever is to move, and returns the state that both then have. */
    public JsonNode play(Integer... cells) {
        return play(List.of(cells));
    }

    public JsonNode play(List<Integer> cells) {
        for (int cell : cells) {
            TestClient mover = ada.state().at("/round/toMove").asText().equals("X") ? ada : ben;
            settle(mover.move(cell));
        }
        return ada.state();
    }

    public JsonNode nextRound() {
        settle(ada.act("ready", ""));
        return settle(ben.act("ready", ""));
    }

    /** Ben leaves, and Cal asks on this node for his seat. Returns Cal's client. */
    public TestClient askForBensSeat(TestServer node) {
        TestClient cal = node.enter(code, TestServer.CAL);
        ben.leave();
        cal.await("presence", "online: ['X']");
        cal.send("askSeat", "mark: 'O'");
        ada.last("seatRequest");
        return cal;
    }

    /** Ada answers the latest request. */
    public TestClient answerSeatRequest(boolean accept) {
        return ada.send(
                "grantSeat",
                "accept: " + accept + ", request: " + ada.last("seatRequest").get("request"));
    }

    /** Waits until both have seen what one of them just did. */
    public JsonNode settle(TestClient actor) {
        JsonNode state = actor.state();
        (actor == ada ? ben : ada).awaitState("version: " + state.get("version"));
        return state;
    }
}
