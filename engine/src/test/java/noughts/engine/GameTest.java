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
class GameTest {
    @ParameterizedTest
    @CsvSource({"CLASSIC, 9, CLASSIC, false,", "VANISHING, 9, VANISHING, true,", "ULTIMATE, 81,, false, ........."})
    void aGameStartsEmptyAndSaysWhatItHas(Game game, int cells, Variant variant, boolean vanishes, String smallBoards) {
        GameRound start = game.start(O);

        assertThat(game.cells()).isEqualTo(cells);
        assertThat(game.vanishes()).isEqualTo(vanishes);
        assertThat(game.variant()).isEqualTo(Optional.ofNullable(variant));
        assertThat(start.game()).isEqualTo(game);
        assertThat(start.toMove()).contains(O);
        assertThat(start.boardText()).isEqualTo(".".repeat(cells));
        assertThat(start.legalMoves()).hasSize(cells);
        assertThat(start.smallBoardsText()).isEqualTo(Optional.ofNullable(smallBoards));
        assertThat(start.solved().map(Round::variant)).isEqualTo(game.variant());
    }

    @ParameterizedTest
    @EnumSource(Game.class)
    void everyMoveCanBeReplayedAndTakenBack(Game game) {
        var random = new Random(1);
        for (int i = 0; i < 20; i++) {
            Mark opener = i % 2 == 0 ? X : O;
            GameRound earlier = null;
            GameRound round = game.start(opener);
            while (!round.isOver()) {
                Mark mover = round.toMove().orElseThrow();
                String board = round.boardText();
                GameRound next = round.play(new Bot(Level.EASY).pick(round, random));

                assertThat(round.boardText()).isEqualTo(board);
                assertThat(game.replay(opener, next.moves())).isEqualTo(next).hasSameHashCodeAs(next);
                assertThat(next.takeBack(mover)).isEqualTo(Optional.of(round));
                assertThat(next.takeBack(mover.other())).isEqualTo(Optional.ofNullable(earlier));
                earlier = round;
                round = next;
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Game.class)
    void onlyARunningRoundCanBeGivenUpOrAgreedDrawn(Game game) {
        GameRound round = game.start(X).play(4);
        GameRound resigned = round.forfeit(X, Reason.RESIGN);

        assertThat(round.agreeDraw().result()).contains(new Result(null, Reason.AGREED, List.of()));
        assertThat(resigned.result()).contains(new Result(O, Reason.RESIGN, List.of()));
        assertThat(resigned).isNotEqualTo(round);
        assertThat(resigned.boardText()).isEqualTo(round.boardText());
        assertThat(resigned.legalMoves()).isEmpty();
        assertThat(resigned.toMove()).isEmpty();
        assertThatThrownBy(() -> resigned.play(round.legalMoves().get(0))).hasMessageEndingWith("end of the round");
        assertThatIllegalStateException().isThrownBy(resigned::agreeDraw);
        assertThatIllegalStateException().isThrownBy(resigned::isProvenDraw);
        assertThatIllegalArgumentException().isThrownBy(() -> round.forfeit(X, Reason.LINE));
    }
}
