package noughts.server;

import static noughts.server.Jsons.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

/** A table's tiebreak is one pair of rounds, and any other lobby's is three. */
class RoomTiebreakTest extends RoomsOnSqlite {
    /** Agrees a draw in every round until the match is over, and gives the number of the last. */
    static int drawToTheEnd(Friends friends) {
        while (true) {
            friends.settle(friends.ada().act("offer", "what: 'draw'"));
            JsonNode state = friends.settle(friends.ben().act("answer", "what: 'draw', accept: true"));
            if (state.get("phase").asText().equals("matchOver")) {
                return state.at("/match/round").asInt();
            }
            friends.nextRound();
        }
    }

    @Test
    void afterOneLevelPairTheLotDecidesAKnockout() {
        Group group = group("format: 'knockout'", "Ada", "Ben").start();
        Friends table = group.seatFirstTable();

        assertThat(drawToTheEnd(table)).isEqualTo(3);
        assertHas(group.awaitResult(table.code()), "reason: 'lot'");
        assertThat(table.ada().act("leave", "").error()).isEqualTo("wrong_phase");
    }

    @Test
    void friendsPlayThreePairs() {
        assertThat(drawToTheEnd(server.friends("bestOf: 1, tiebreak: true"))).isEqualTo(7);
    }
}
