package noughts.server.live.room;

import static noughts.server.testing.Jsons.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import noughts.server.testing.Friends;
import noughts.server.testing.Group;
import noughts.server.testing.RoomsOnSqlite;
import org.junit.jupiter.api.Test;

/** A table's tiebreak is one pair of rounds, and any other lobby's is three. */
public class RoomTiebreakTest extends RoomsOnSqlite {
    /** Agrees a draw in every round until the match is over, and gives the number of the last. */
    public static int drawToTheEnd(Friends friends) {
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
