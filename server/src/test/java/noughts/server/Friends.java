package noughts.server;

import com.fasterxml.jackson.databind.JsonNode;

/** Two players at one lobby. */
record Friends(String code, Player ada, Player ben) {
    static final int[] OPENER_WINS = {0, 3, 1, 4, 2};
    static final int[] OPENER_LOSES = {0, 3, 1, 4, 8, 5};
    static final int[] DRAW = {0, 1, 2, 4, 3, 5, 7, 6, 8};

    /** Plays each cell for whoever is to move, and returns the state that both then have. */
    JsonNode play(int... cells) {
        for (int cell : cells) {
            Player mover = ada.state().at("/round/toMove").asText().equals("X") ? ada : ben;
            settle(mover.move(cell));
        }
        return ada.state();
    }

    JsonNode nextRound() {
        settle(ada.act("ready", ""));
        return settle(ben.act("ready", ""));
    }

    /** Ben leaves, and Cal, whom it returns, asks on this node for his seat. */
    Player askForBensSeat(TestServer node) {
        Player cal = node.enter(code, TestServer.CAL);
        ben.leave();
        cal.await("presence", "online: ['X']");
        cal.send("askSeat", "mark: 'O'");
        ada.last("seatRequest");
        return cal;
    }

    /** Ada answers the latest request. */
    Player answerSeatRequest(boolean accept) {
        return ada.send(
                "grantSeat",
                "accept: " + accept + ", request: " + ada.last("seatRequest").get("request"));
    }

    /** Waits until both have seen what one of them just did. */
    JsonNode settle(Player actor) {
        JsonNode state = actor.state();
        (actor == ada ? ben : ada).awaitState("version: " + state.get("version"));
        return state;
    }
}
