package noughts.engine;

import static noughts.engine.Games.drawn;
import static noughts.engine.RandomRounds.plain;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ProvenDrawTest {
    @Test
    void aSolvedGameAlwaysKnows() {
        assertThat(drawn("1.. .2. ...").isProvenDraw()).isTrue();
        assertThat(drawn("12. ... ...").isProvenDraw()).isFalse();
    }

    @Test
    void anEndingOfUltimateIsProvenDrawnExactlyWhenItIs() {
        List<UltimateRound> endings = RandomRounds.endings(200);

        assertThat(endings).anyMatch(UltimateRound::isProvenDraw).anyMatch(round -> !round.isProvenDraw());
        for (UltimateRound round : endings) {
            assertThat(round.isProvenDraw())
                    .as("%s", round)
                    .isEqualTo(plain(round).value() == 0);
        }
    }

    @Test
    void aRoundInWhichNobodyCanMakeALineIsProvenHoweverMuchIsLeft() {
        List<UltimateRound> dead = RandomRounds.states(2_000).stream()
                .filter(round -> !round.isOver() && noLineIsLeft(round))
                .toList();

        assertThat(dead)
                .anyMatch(round -> plain(round).emptyCellsInPlay() >= 12)
                .allMatch(UltimateRound::isProvenDraw);
    }

    private static boolean noLineIsLeft(UltimateRound round) {
        String boards = round.smallBoardsText().orElseThrow();
        for (Line line : Line.values()) {
            List<Character> along = line.cells().stream().map(boards::charAt).toList();
            if (!along.contains('-') && !(along.contains('X') && along.contains('O'))) {
                return false;
            }
        }
        return true;
    }

    @Test
    void nothingIsClaimedOfARoundThatIsStillWideOpen() {
        assertThat(RandomRounds.states(10))
                .filteredOn(round -> round.moves().size() <= 25)
                .isNotEmpty()
                .noneMatch(UltimateRound::isProvenDraw);
    }
}
