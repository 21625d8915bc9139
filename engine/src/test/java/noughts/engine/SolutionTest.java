package noughts.engine;

import static noughts.engine.Games.vanishing;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import noughts.engine.ai.Solution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SolutionTest {
    @Test
    void theVariantsHaveTheKnownNumbersOfStates() {
        assertThat(Solution.of(Variant.CLASSIC).positions()).isEqualTo(5478);
        assertThat(Solution.of(Variant.VANISHING).positions()).isEqualTo(73_450);
    }

    @Test
    void theVanishingOpenerWinsOnlyFromAnEdge() {
        var opening = new MoveValues(vanishing());

        assertThat(opening.movesWorth(Value.WIN)).containsExactly(1, 3, 5, 7);
        assertThat(opening.movesWorth(Value.DRAW)).containsExactly(0, 2, 4, 6, 8);
    }

    @Test
    void thatWinTakesThirteenMoves() {
        var lengths = new HashSet<Integer>();
        Games.running(
                vanishing(),
                round -> new MoveValues(round).strongest(),
                over -> lengths.add(over.moves().size()));

        assertThat(lengths).containsExactly(13);
    }

    /** By induction from the last move, this makes every value right, the move limit included. */
    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "VANISHING"})
    void eachMoveIsWorthTheOppositeOfThePositionThatItLeaves(Variant variant) {
        var wrong = new ArrayList<Round>();
        for (Round round : Games.running(variant)) {
            for (int cell : round.legalMoves()) {
                Round next = round.play(cell);
                int expected = next.isOver() ? (Games.winner(next) == null ? 0 : 1) : -Integer.signum(bestScore(next));
                if (Integer.signum(score(round, cell)) != expected) {
                    wrong.add(next);
                }
            }
        }
        assertThat(wrong).isEmpty();
    }

    private static int bestScore(Round round) {
        int best = Integer.MIN_VALUE;
        for (int cell : round.legalMoves()) {
            best = Math.max(best, score(round, cell));
        }
        return best;
    }

    private static int score(Round round, int cell) {
        return Solution.of(round.game()).score(round.runningPosition(), round.movesLeft(), cell);
    }
}
