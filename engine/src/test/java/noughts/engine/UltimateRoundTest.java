package noughts.engine;

import static noughts.engine.IllegalMoveException.Reason.CELL_TAKEN;
import static noughts.engine.IllegalMoveException.Reason.OFF_BOARD;
import static noughts.engine.IllegalMoveException.Reason.ROUND_OVER;
import static noughts.engine.Mark.X;
import static noughts.engine.RandomRounds.plain;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import noughts.engine.Result.Reason;
import noughts.engine.games.UltimateBits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UltimateRoundTest {
    /** X has the top row of the centre board, and O is to play on board 2. */
    private static final Round CENTRE_WON = after(36, 4, 37, 13, 38);

    private static Round after(Integer... moves) {
        return Round.of(Variant.ULTIMATE, X, List.of(moves));
    }

    @ParameterizedTest
    @CsvSource({"1, 81", "2, 720", "3, 6336", "4, 55080", "5, 473256", "6, 4020960", "7, 33782544"})
    void theNumbersOfMoveSequencesAreTheKnownOnes(int depth, int expected) {
        assertThat(sequences(new UltimateBits(), depth, new int[depth][UltimateBits.CELLS]))
                .isEqualTo(expected);
    }

    private static int sequences(UltimateBits position, int depth, int[][] cellsAtDepth) {
        int[] cells = cellsAtDepth[depth - 1];
        int count = position.legalCells(cells);
        if (depth == 1) {
            return count;
        }
        int total = 0;
        var next = new UltimateBits();
        for (int i = 0; i < count; i++) {
            next.setTo(position);
            next.play(cells[i]);
            total += sequences(next, depth - 1, cellsAtDepth);
        }
        return total;
    }

    @Test
    void theSquarePlayedSendsTheOtherPlayerToThatBoard() {
        assertThat(after(38).legalMoves()).containsExactly(18, 19, 20, 21, 22, 23, 24, 25, 26);
        assertThat(after(40).legalMoves()).containsExactly(36, 37, 38, 39, 41, 42, 43, 44);
    }

    @Test
    void aWonBoardIsClosedAndBeingSentThereFreesTheChoice() {
        Round sent = CENTRE_WON.play(22);

        assertThat(sent.smallBoards()).contains("....X....");
        assertThat(sent.board().text()).isEqualTo("....O....".repeat(3) + "........." + "XXX......" + ".".repeat(36));
        assertThat(sent.legalMoves()).hasSize(69).noneMatch(cell -> cell / 9 == 4);
    }

    @ParameterizedTest
    @CsvSource({
        "-1, OFF_BOARD, is not on the board",
        "81, OFF_BOARD, is not on the board",
        "0, OFF_BOARD, must be on board 2",
        "40, OFF_BOARD, 'is on board 4, which is closed'",
        "4, CELL_TAKEN, is taken",
        "36, CELL_TAKEN, is taken"
    })
    void anIllegalMoveIsNamedWithItsRule(int cell, IllegalMoveException.Reason reason, String phrase) {
        assertThatThrownBy(() -> CENTRE_WON.play(cell)).hasMessage("move 6 (cell " + cell + ") " + phrase);
        assertThat(refusal(CENTRE_WON, cell)).isEqualTo(reason);
    }

    @Test
    void aTakeBackOpensAWonBoardAgain() {
        Round earlier = CENTRE_WON.play(22).takeBack(X).orElseThrow();

        assertThat(earlier).isEqualTo(after(36, 4, 37, 13));
        assertThat(earlier.smallBoards()).contains(".........");
        assertThat(earlier.legalMoves()).containsExactly(38, 39, 40, 41, 42, 43, 44);
    }

    @Test
    void randomRoundsAgreeWithThePlainRulesAtEveryMove() {
        List<Round> states = RandomRounds.states(400);
        for (Round round : states) {
            PlainUltimate plain = plain(round);
            assertThat(round.board().text()).isEqualTo(plain.cells());
            assertThat(round.smallBoards()).contains(plain.boards());
            assertThat(round.legalMoves()).as("%s", round).isEqualTo(plain.legal());
            assertThat(round.isOver()).isEqualTo(plain.legal().isEmpty());
            if (round.isOver()) {
                assertEndsAs(plain, round.result().orElseThrow());
            } else {
                assertThat(round.toMove()).contains(Mark.valueOf("" + plain.mover()));
            }
        }

        // The sample must hold the rare cases, or agreeing would say nothing about them.
        assertThat(states).anyMatch(round -> plain(round).boards().contains("-"));
        assertThat(states.stream().map(Round::result).flatMap(Optional::stream))
                .anyMatch(result -> result.reason() == Reason.FULL)
                .anyMatch(result -> result.lines().size() == 2);
        assertThat(states)
                .as("a win that also closes the last board")
                .anyMatch(round -> round.isOver()
                        && Games.winner(round) != null
                        && !plain(round).boards().contains("."));
    }

    private static void assertEndsAs(PlainUltimate plain, Result result) {
        boolean won = !plain.winningLines().isEmpty();
        assertThat(result.winner()).isEqualTo(won ? Mark.valueOf("" + plain.other()) : null);
        assertThat(result.reason()).isEqualTo(won ? Reason.LINE : Reason.FULL);
        assertThat(result.lines()).isEqualTo(plain.winningLines());
    }

    @Test
    void everyCellThatIsNotLegalIsRefusedForTheRightReason() {
        for (Round round : RandomRounds.states(10)) {
            PlainUltimate plain = plain(round);
            List<Integer> legal = plain.legal();
            for (int cell = 0; cell < 81; cell++) {
                var expected =
                        legal.isEmpty() ? ROUND_OVER : plain.cells().charAt(cell) == '.' ? OFF_BOARD : CELL_TAKEN;
                assertThat(refusal(round, cell)).isEqualTo(legal.contains(cell) ? null : expected);
            }
        }
    }

    private static IllegalMoveException.Reason refusal(Round round, int cell) {
        try {
            round.play(cell);
            return null;
        } catch (IllegalMoveException e) {
            return e.reason();
        }
    }
}
