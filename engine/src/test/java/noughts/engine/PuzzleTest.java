package noughts.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleTest {
    /** Longer than either game's cycle, so that some years among these days run from one cycle into the next. */
    private static final List<List<Puzzle>> DAYS = Stream.iterate(LocalDate.of(2027, 1, 1), day -> day.plusDays(1))
            .limit(400)
            .map(PuzzleTest::puzzlesOf)
            .toList();

    private static List<Puzzle> puzzlesOf(LocalDate date) {
        return Puzzle.ofDay((int) ChronoUnit.DAYS.between(LocalDate.of(2026, 1, 1), date));
    }

    @Test
    void aPlainSearchFindsOneFirstMoveAndNoQuickerWinOnEveryDayOfAYear() {
        for (List<Puzzle> day : DAYS) {
            assertThat(day)
                    .extracting(puzzle -> puzzle.round().variant())
                    .containsExactly(Variant.CLASSIC, Variant.VANISHING, Variant.FOUR_IN_A_ROW);
            day.forEach(PuzzleTest::assertSound);
        }
    }

    static void assertSound(Puzzle puzzle) {
        var search = new PlainPuzzleSearch(puzzle.round());
        assertThat(puzzle.round().toMove()).contains(Mark.X);
        assertThat(puzzle.winIn()).isBetween(2, 4);
        assertThat(search.winningMoves(puzzle.winIn())).as("%s", puzzle).containsExactly(puzzle.cell());
        assertThat(search.winningMoves(puzzle.winIn() - 1)).as("%s", puzzle).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, 42", "1, 378", "2, 384"})
    void noPuzzleComesTwiceInItsGamesCycleEvenTurnedOrMirrored(int game, int cycle) {
        List<String> forms = DAYS.stream().map(day -> formOf(day.get(game))).toList();

        for (int first = 0; first + cycle <= forms.size(); first++) {
            assertThat(forms.subList(first, first + cycle)).doesNotHaveDuplicates();
        }
    }

    /** The same for a position and for every turned or mirrored copy of it. */
    static String formOf(Puzzle puzzle) {
        Round round = puzzle.round();
        int width = round.game().width().orElseThrow();
        var forms = new ArrayList<String>();
        List<Integer> moves = round.moves();
        for (int turn = 0; turn < (width == 3 ? 4 : 1); turn++) {
            List<Integer> mirrored = moves.stream()
                    .map(cell -> cell + width - 1 - 2 * (cell % width))
                    .toList();
            for (List<Integer> each : List.of(moves, mirrored)) {
                Round copy = Round.of(round.game(), round.opener(), each);
                forms.add(
                        round.game().vanishes() ? each.toString() : copy.board().text());
            }
            moves = moves.stream().map(cell -> cell % 3 * 3 + 2 - cell / 3).toList();
        }
        return forms.stream().min(String::compareTo).orElseThrow();
    }

    /** People compare puzzles across servers and releases, so these may never change. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026-01-01 | [1, 8] 2 in 3 | [7, 2, 3, 1, 8, 5] 4 in 3 | [37, 38, 30, 39, 36, 35, 31, 23] 29 in 2
            2027-01-31 | [6, 8, 7, 0] 4 in 2 | [1, 2, 8, 3, 4, 0] 6 in 2 | [35, 40, 39, 32, 25, 38, 37, 31, 18, 24, 17, 11, 36] 30 in 2
            2028-02-29 | [7, 8, 3] 2 in 3 | [1, 4, 2, 8, 6, 3] 0 in 3 | [37, 39, 40, 33, 35, 38, 36, 41, 31, 29, 30, 23, 34, 27, 32] 25 in 3
            2099-12-31 | [7, 6, 3, 8] 4 in 2 | [7, 3, 0, 1, 2, 5] 4 in 3 | [40, 37, 36, 29, 39, 32, 22, 35, 25, 38, 33, 30, 31, 24, 18] 23 in 2
            """)
    void aDatesPuzzlesAreFixedForGood(LocalDate date, String classic, String vanishing, String fourInARow) {
        assertThat(puzzlesOf(date))
                .extracting(each -> each.round().moves() + " " + each.cell() + " in " + each.winIn())
                .containsExactly(classic, vanishing, fourInARow);
    }

    @Test
    void soAreThoseOfAWholeYear() {
        List<List<Integer>> moves = DAYS.stream()
                .flatMap(List::stream)
                .map(puzzle -> puzzle.round().moves())
                .toList();

        assertThat(moves.hashCode()).isEqualTo(-1959701819);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2025-12-31", "2100-01-01"})
    void otherYearsHaveNone(LocalDate date) {
        assertThatIllegalArgumentException().isThrownBy(() -> puzzlesOf(date));
    }

    @Test
    void everyMoveThatWinsInTimeIsAcceptedAndEveryOtherIsRefuted() {
        var choices = new ArrayList<Integer>();
        DAYS.stream().limit(30).flatMap(List::stream).forEach(puzzle -> playEveryMove(puzzle, choices));

        assertThat(choices).as("the numbers of right moves").contains(1, 2);
    }

    private static void playEveryMove(Puzzle puzzle, List<Integer> choices) {
        List<Integer> right = new PlainPuzzleSearch(puzzle.round()).winningMoves(puzzle.winIn());
        choices.add(right.size());
        assertThat(right).contains(puzzle.cell());
        for (int cell : puzzle.round().legalMoves()) {
            Puzzle.Outcome outcome = puzzle.play(cell);
            Round after = outcome.round();
            assertThat(outcome instanceof Puzzle.Refuted).isEqualTo(!right.contains(cell));
            if (outcome instanceof Puzzle.Continued continued) {
                // A weaker defence would leave a shorter win.
                assertThat(continued.rest().winIn()).isEqualTo(puzzle.winIn() - 1);
                playEveryMove(continued.rest(), choices);
            } else if (outcome instanceof Puzzle.Solved) {
                assertThat(after.result().map(Result::winner)).contains(Mark.X);
            } else if (!after.isOver() && puzzle.winIn() > 1) {
                assertThat(new PlainPuzzleSearch(after).winningMoves(puzzle.winIn() - 1))
                        .isEmpty();
            }
        }
    }

    @Test
    void theDefenceWinsIfItCanAndOtherwiseBlocks() {
        // X must block at 6, which also makes a fork.
        Puzzle puzzle = Puzzle.of(Round.of(Variant.CLASSIC, Mark.X, List.of(0, 4, 8, 2)));

        assertThat(puzzle).extracting(Puzzle::winIn, Puzzle::cell).containsExactly(2, 6);
        assertThat(puzzle.play(1).round().result().map(Result::winner)).contains(Mark.O);
        assertThat(puzzle.play(6).round().moves()).endsWith(6, 3);
    }

    @Test
    void aRoundWithNoForcedWinIsNoPuzzle() {
        assertThatIllegalArgumentException().isThrownBy(() -> Puzzle.of(Round.start(Variant.CLASSIC, Mark.X)));
    }
}
