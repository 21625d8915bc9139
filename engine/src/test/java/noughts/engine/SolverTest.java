package noughts.engine;

import static noughts.engine.FourInARowGames.columns;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.EnumSet;
import java.util.List;
import noughts.engine.ai.FourInARowSolver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SolverTest {
    @ParameterizedTest
    @EnumSource(names = {"CAREFUL", "MIDDLE", "EDGES"})
    void itAgreesWithAPlainSearchOnLatePositions(FourInARowGames style) {
        var seen = EnumSet.noneOf(Value.class);
        for (Round game : style.games(100)) {
            var plain = new PlainFourInARow();
            for (Round round : running(game, 28)) {
                Value value = Solver.value(round);
                assertThat(value).as("%s", round).isEqualTo(plain.value(round));
                seen.add(value);
            }
        }
        assertThat(seen).containsExactly(Value.values());
    }

    @Test
    void aTableThatKeepsOverflowingGivesTheSameAnswers() {
        var cramped = new FourInARowSolver(1 << 10);
        for (Round game : FourInARowGames.CAREFUL.games(10)) {
            for (Round round : running(game, 16)) {
                assertThat(Value.of(cramped.score(round.runningPosition()))).isEqualTo(Solver.value(round));
            }
        }
        assertThat(cramped.nodes()).isGreaterThan(10 << 10);
    }

    @Test
    void twoOpenMarksOnTheBottomRowWinIfTheyAreLeftAlone() {
        assertThat(Solver.value(columns("4455"))).isEqualTo(Value.WIN);
        assertThat(Solver.value(columns("44553"))).isEqualTo(Value.LOSS);
    }

    @Test
    void theSmallGamesHaveTheirKnownValues() {
        assertThat(Solver.value(Round.start(Variant.CLASSIC, Mark.X))).isEqualTo(Value.DRAW);
        assertThat(Solver.value(Round.start(Variant.VANISHING, Mark.O))).isEqualTo(Value.WIN);
    }

    @ParameterizedTest
    @EnumSource(names = {"ULTIMATE", "FIVE_IN_A_ROW"})
    void otherGamesAreRefusedByName(Variant variant) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Solver.value(Round.start(variant, Mark.X)))
                .withMessageStartingWith(variant + " can't be solved");
    }

    @Test
    void aFinishedRoundHasNoValue() {
        assertThatIllegalStateException().isThrownBy(() -> Solver.value(columns("1212121")));
    }

    private static List<Round> running(Round game, int fewestMarks) {
        return game.steps().stream()
                .skip(fewestMarks)
                .filter(round -> !round.isOver())
                .toList();
    }
}
