package noughts.engine;

import static noughts.engine.Games.drawn;
import static noughts.engine.Games.vanishing;
import static noughts.engine.Mark.O;
import static noughts.engine.Mark.X;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noughts.engine.Result.Reason;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RoundTest {
    @ParameterizedTest
    @EnumSource(Mark.class)
    void theWholeTreeHasTheKnownCounts(Mark opener) {
        var games = new HashMap<Mark, Integer>();
        var boards = new HashSet<Board>();
        walk(Round.start(Variant.CLASSIC, opener), games, boards);

        assertThat(games.get(opener)).isEqualTo(131_184);
        assertThat(games.get(opener.other())).isEqualTo(77_904);
        assertThat(games.get(null)).isEqualTo(46_080);
        assertThat(games.values().stream().mapToInt(count -> count).sum()).isEqualTo(255_168);
        assertThat(boards).hasSize(5478);
    }

    private static void walk(Round round, Map<Mark, Integer> games, Set<Board> boards) {
        boards.add(round.board());
        if (round.isOver()) {
            games.merge(Games.winner(round), 1, Integer::sum);
        }
        round.legalMoves().forEach(cell -> walk(round.play(cell), games, boards));
    }

    @Test
    void aNinthMoveThatCompletesTwoLinesWinsAndReportsBoth() {
        Round round = drawn("""
                9 1 3
                5 2 4
                7 6 8""");

        assertThat(round.result()).contains(new Result(X, Reason.LINE, List.of(List.of(0, 1, 2), List.of(0, 3, 6))));
    }

    @Test
    void aFullBoardWithoutALineIsADraw() {
        Round round = drawn("""
                1 2 3
                5 4 6
                8 7 9""");

        assertThat(round.board()).hasToString("XOXXOOOXX");
        assertThat(round.result()).contains(new Result(null, Reason.FULL, List.of()));
        assertThat(round.toMove()).isEmpty();
    }

    @Test
    void anIllegalMoveIsNamed() {
        assertThatThrownBy(() -> Round.of(Variant.CLASSIC, X, List.of(4, 4))).hasMessage("move 2 (cell 4) is taken");
        assertThatThrownBy(() -> Round.of(Variant.CLASSIC, X, List.of(9)))
                .hasMessage("move 1 (cell 9) is not on the board");
        assertThatThrownBy(() -> Round.of(Variant.CLASSIC, X, List.of(0, 3, 1, 4, 2, 5)))
                .isInstanceOfSatisfying(
                        IllegalMoveException.class,
                        e -> assertThat(e.reason()).isEqualTo(IllegalMoveException.Reason.ROUND_OVER));
    }

    @Test
    void aTakeBackReturnsToJustBeforeTheAskersLastMove() {
        Round round = drawn("123 ... ...");

        assertThat(round.takeBack(X)).contains(drawn("12. ... ..."));
        assertThat(round.takeBack(O)).contains(drawn("1.. ... ..."));
        assertThat(drawn("1.. ... ...").takeBack(O)).isEmpty();
    }

    @Test
    void onlyARunningRoundCanBeGivenUp() {
        Round resigned = drawn("1.. ... ...").forfeit(X, Reason.RESIGN);

        assertThat(resigned.result()).contains(new Result(O, Reason.RESIGN, List.of()));
        assertThatThrownBy(resigned::agreeDraw).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> drawn("").forfeit(X, Reason.LINE)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aFourthMarkRemovesTheOldestBeforeLinesCount() {
        Round round = vanishing(0, 3, 1, 4, 8, 7);
        assertThat(round.nextToVanish(X)).hasValue(0);
        assertThat(round.nextToVanish(O)).hasValue(3);

        Round after = round.play(2);

        assertThat(after.board()).hasToString(".XXOO..OX");
        assertThat(after.isOver()).isFalse();
        assertThatThrownBy(() -> round.play(0)).hasMessageContaining("is taken");
    }

    @Test
    void aTakeBackBringsAVanishedMarkBack() {
        assertThat(vanishing(0, 3, 1, 4, 8, 7, 2).takeBack(X).orElseThrow().board())
                .hasToString("XX.OO..OX");
    }

    @Test
    void aVanishingRoundIsDrawnAtFortyMoves() {
        Round round = vanishing(4);
        while (!round.isOver()) {
            round = round.play(Coach.hint(round).cell());
        }

        assertThat(round.moves()).hasSize(40);
        assertThat(round.result()).contains(new Result(null, Reason.LIMIT, List.of()));
    }
}
