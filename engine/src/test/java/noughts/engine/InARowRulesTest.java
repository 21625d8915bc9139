package noughts.engine;

import static noughts.engine.Variant.FIVE_IN_A_ROW;
import static noughts.engine.Variant.FOUR_IN_A_ROW;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import noughts.engine.Result.Reason;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InARowRulesTest {
    private static Round after(Variant game, Integer... cells) {
        return Round.of(game, Mark.X, List.of(cells));
    }

    private static List<List<Integer>> lines(Round round) {
        return round.result().orElseThrow().lines();
    }

    @Test
    void aMarkGoesOnlyOnTheLowestEmptyCellOfAColumn() {
        assertThat(after(FOUR_IN_A_ROW).legalMoves()).containsExactly(35, 36, 37, 38, 39, 40, 41);
        assertThat(after(FOUR_IN_A_ROW, 38).legalMoves()).containsExactly(31, 35, 36, 37, 39, 40, 41);
        assertThat(after(FOUR_IN_A_ROW, 35, 28, 21, 14, 7, 0).legalMoves()).containsExactly(36, 37, 38, 39, 40, 41);
        assertThatThrownBy(() -> after(FOUR_IN_A_ROW, 38, 24))
                .hasMessage("move 2 (cell 24) is not the lowest empty cell of its column");
        assertThatThrownBy(() -> after(FOUR_IN_A_ROW, 38, 38)).hasMessage("move 2 (cell 38) is taken");
        assertThatThrownBy(() -> after(FOUR_IN_A_ROW, 42)).isInstanceOf(IllegalMoveException.class);
        assertThatThrownBy(() -> after(FIVE_IN_A_ROW, -1)).isInstanceOf(IllegalMoveException.class);
    }

    @Test
    void aRunThatIsLongerThanNeededWinsAndIsReportedWhole() {
        assertThat(lines(after(FOUR_IN_A_ROW, 35, 28, 36, 29, 38, 31, 39, 32, 37)))
                .containsExactly(List.of(35, 36, 37, 38, 39));
        assertThat(lines(after(FIVE_IN_A_ROW, 0, 30, 1, 32, 2, 34, 4, 36, 5, 38, 3)))
                .containsExactly(List.of(0, 1, 2, 3, 4, 5));
    }

    @Test
    void oneMoveCanMakeSeveralLines() {
        Round round = after(FIVE_IN_A_ROW, 1, 200, 2, 202, 3, 204, 4, 206, 16, 208, 32, 170, 48, 172, 64, 174, 0);

        assertThat(lines(round)).containsExactly(List.of(0, 1, 2, 3, 4), List.of(0, 16, 32, 48, 64));
    }

    @Test
    void aLineDoesNotGoRoundAnEdge() {
        assertThat(after(FOUR_IN_A_ROW, 35, 40, 36, 41, 33, 38, 34).isOver()).isFalse();
        for (int step : List.of(1, 14, 16)) {
            int first = step == 14 ? 2 : 12;
            Round round = after(FIVE_IN_A_ROW, first);
            for (int i = 1; i < 5; i++) {
                round = round.play(200 + 2 * i).play(first + i * step);
            }
            assertThat(round.isOver()).as("%s", round).isFalse();
        }
    }

    @Test
    void aFullBoardWithoutALineIsADraw() {
        // Pairs of marks that shift by two cells in each row leave no run longer than two.
        List<Integer> crosses = IntStream.range(0, 225)
                .filter(cell -> (cell % 15 + cell / 15 * 2) % 4 < 2)
                .boxed()
                .toList();
        List<Integer> noughts = IntStream.range(0, 225)
                .filter(cell -> !crosses.contains(cell))
                .boxed()
                .toList();
        Round round = after(FIVE_IN_A_ROW);
        for (int move = 0; move < 225; move++) {
            round = round.play((move % 2 == 0 ? crosses : noughts).get(move / 2));
        }

        assertThat(round.result()).contains(new Result(null, Reason.FULL, List.of()));
    }

    @ParameterizedTest
    @CsvSource({"FOUR_IN_A_ROW, 1500", "FIVE_IN_A_ROW, 40"})
    void randomRoundsAgreeWithPlainRules(Variant game, int rounds) {
        var random = new Random(1);
        for (int i = 0; i < rounds; i++) {
            Round round = Round.start(game, i % 2 == 0 ? Mark.X : Mark.O);
            while (!round.isOver()) {
                PlainInARow plain = PlainInARow.of(round);
                assertThat(round.legalMoves()).isEqualTo(plain.free());
                Mark mover = round.mover();
                int cell = Player.RANDOM.pick(round, random);
                List<List<Integer>> lines = plain.lines(mover, cell);

                round = round.play(cell);

                Result expected =
                        round.moves().size() == game.cells() ? new Result(null, Reason.FULL, List.of()) : null;
                assertThat(round.result().orElse(null))
                        .isEqualTo(lines.isEmpty() ? expected : new Result(mover, Reason.LINE, lines));
            }
        }
    }
}
