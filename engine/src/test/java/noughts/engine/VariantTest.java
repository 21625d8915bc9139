package noughts.engine;

import static noughts.engine.Mark.O;
import static noughts.engine.Mark.X;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import noughts.engine.Result.Reason;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What holds for a round of every game. */
class VariantTest {
    @ParameterizedTest
    @CsvSource({"CLASSIC, 9, true, false,", "VANISHING, 9, true, true,", "ULTIMATE, 81, false, false, ........."})
    void aGameStartsEmptyAndSaysWhatItHas(
            Variant game, int cells, boolean isSolved, boolean vanishes, String smallBoards) {
        Round start = Round.start(game, O);

        assertThat(game.cells()).isEqualTo(cells);
        assertThat(game.vanishes()).isEqualTo(vanishes);
        assertThat(game.isSolved()).isEqualTo(isSolved);
        assertThat(start.variant()).isEqualTo(game);
        assertThat(start.toMove()).contains(O);
        assertThat(start.board().text()).isEqualTo(".".repeat(cells));
        assertThat(start.legalMoves()).hasSize(cells);
        assertThat(start.smallBoards()).isEqualTo(Optional.ofNullable(smallBoards));
    }

    @ParameterizedTest
    @EnumSource(Variant.class)
    void everyMoveCanBeReplayedAndTakenBack(Variant game) {
        var random = new Random(1);
        for (int i = 0; i < 20; i++) {
            Mark opener = i % 2 == 0 ? X : O;
            Round earlier = null;
            Round round = Round.start(game, opener);
            while (!round.isOver()) {
                Mark mover = round.toMove().orElseThrow();
                String board = round.board().text();
                Round next = round.play(new Bot(Level.EASY, 0.01).pick(round, random));

                assertThat(round.board().text()).isEqualTo(board);
                assertThat(Round.of(game, opener, next.moves())).isEqualTo(next).hasSameHashCodeAs(next);
                assertThat(next.takeBack(mover)).isEqualTo(Optional.of(round));
                assertThat(next.takeBack(mover.other())).isEqualTo(Optional.ofNullable(earlier));
                earlier = round;
                round = next;
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Variant.class)
    void onlyARunningRoundCanBeGivenUpOrAgreedDrawn(Variant game) {
        Round start = Round.start(game, X);
        Round round = start.play(start.legalMoves().get(4));
        Round resigned = round.forfeit(X, Reason.RESIGN);

        assertThat(round.agreeDraw().result()).contains(new Result(null, Reason.AGREED, List.of()));
        assertThat(resigned.result()).contains(new Result(O, Reason.RESIGN, List.of()));
        assertThat(resigned).isNotEqualTo(round);
        assertThat(resigned.board().text()).isEqualTo(round.board().text());
        assertThat(resigned.legalMoves()).isEmpty();
        assertThat(resigned.toMove()).isEmpty();
        assertThatThrownBy(() -> resigned.play(round.legalMoves().get(0))).hasMessageEndingWith("end of the round");
        assertThatIllegalStateException().isThrownBy(resigned::agreeDraw);
        assertThatIllegalStateException().isThrownBy(() -> Coach.isProvenDraw(resigned));
        assertThatIllegalArgumentException().isThrownBy(() -> round.forfeit(X, Reason.LINE));
    }
}
