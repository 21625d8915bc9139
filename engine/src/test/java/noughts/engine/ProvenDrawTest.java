package noughts.engine;

import static noughts.engine.Games.drawn;
import static noughts.engine.RandomRounds.plain;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ProvenDrawTest {
    @Test
    void aSolvedGameAlwaysKnows() {
        assertThat(Coach.isProvenDraw(drawn("1.. .2. ..."))).isTrue();
        assertThat(Coach.isProvenDraw(drawn("12. ... ..."))).isFalse();
    }

    @Test
    void anEndingOfUltimateIsProvenDrawnExactlyWhenItIs() {
        List<Round> endings = RandomRounds.endings(200);

        assertThat(endings).anyMatch(Coach::isProvenDraw).anyMatch(round -> !Coach.isProvenDraw(round));
        for (Round round : endings) {
            assertThat(Coach.isProvenDraw(round))
                    .as("%s", round)
                    .isEqualTo(plain(round).value() == 0);
        }
    }

    @Test
    void aRoundInWhichNobodyCanMakeALineIsProvenHoweverMuchIsLeft() {
        List<Round> dead = RandomRounds.states(2_000).stream()
                .filter(round -> !round.isOver() && noLineIsLeft(round))
                .toList();

        assertThat(dead)
                .anyMatch(round -> plain(round).emptyCellsInPlay() >= 12)
                .allMatch(Coach::isProvenDraw);
    }

    private static boolean noLineIsLeft(Round round) {
        String boards = round.smallBoards().orElseThrow();
        for (List<Integer> line : PlainUltimate.LINES) {
            List<Character> along = line.stream().map(boards::charAt).toList();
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
                .noneMatch(Coach::isProvenDraw);
    }
}
