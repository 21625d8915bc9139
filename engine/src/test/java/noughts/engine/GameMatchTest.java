package noughts.engine;

import static noughts.engine.Mark.O;
import static noughts.engine.Mark.X;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Random;
import org.junit.jupiter.api.Test;

/** What is particular to a match of any game. {@link MatchTest} covers the scoring. */
class GameMatchTest {
    private static final GameFormat ULTIMATE = new GameFormat(3, Game.ULTIMATE, false);

    private static GameMatch drawn(GameMatch match) {
        return match.with(match.round().agreeDraw());
    }

    @Test
    void aMatchOfUltimateIsPlayedToItsOutcome() {
        var random = new Random(1);
        GameMatch match = GameMatch.start(ULTIMATE, X);
        while (!match.isOver()) {
            GameRound round = match.round();
            Level level = round.toMove().orElse(X) == O ? Level.HARD : Level.EASY;
            match = round.isOver() ? match.nextRound() : match.play(new Bot(level).pick(round, random));
        }

        assertThat(match.score()).isEqualTo(new Score(0, 2, 0));
        assertThat(match.outcome()).contains(new Match.Outcome(O, false));
        assertThat(match.round().opener()).isEqualTo(O);
        assertThat(match.rematch()).isEqualTo(GameMatch.start(ULTIMATE, X));
    }

    @Test
    void theOpenerGoesOnAlternatingWhenTheFormatChanges() {
        GameMatch over = drawn(GameMatch.start(new GameFormat(1, Game.CLASSIC, false), X));

        assertThat(over.changeFormat(ULTIMATE))
                .isEqualTo(new GameMatch(ULTIMATE, Score.ZERO, UltimateRound.start(O), null));
    }

    @Test
    void openEndedPlayCanChangeBetweenRounds() {
        GameMatch running = GameMatch.start(new GameFormat(0, Game.VANISHING, false), O);

        assertThatIllegalStateException().isThrownBy(() -> running.changeFormat(ULTIMATE));
        assertThat(drawn(running).changeFormat(ULTIMATE)).isEqualTo(GameMatch.start(ULTIMATE, X));
    }

    @Test
    void aMatchOfAFixedLengthCanChangeOnlyOnceItIsOver() {
        GameMatch between = drawn(GameMatch.start(ULTIMATE, X));

        assertThat(between.canChangeFormat()).isFalse();
        assertThatIllegalStateException().isThrownBy(() -> between.changeFormat(ULTIMATE));
        assertThat(between.abandon(X).changeFormat(ULTIMATE)).isEqualTo(GameMatch.start(ULTIMATE, O));
    }

    @Test
    void aMatchThatIsCalledOffHasNoWinnerWhateverTheScore() {
        GameMatch running = GameMatch.start(ULTIMATE, X);
        GameMatch between = running.with(running.round().forfeit(O, Result.Reason.RESIGN));

        GameMatch calledOff = between.callOff();

        assertThat(calledOff.outcome()).contains(new Match.Outcome(null, true));
        assertThat(calledOff.score()).isEqualTo(between.score());
        assertThat(calledOff.roundNumber()).isEqualTo(2);
        assertThat(running.callOff().roundNumber()).isOne();
        assertThat(drawn(running).isCalledOff()).isFalse();
        assertThatIllegalStateException().isThrownBy(calledOff::callOff);
    }

    @Test
    void ultimateHasNoTiebreak() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new GameFormat(3, Game.ULTIMATE, true))
                .withMessage("tiebreak needs a classic match of a fixed length");
    }

    @Test
    void aTiebreakCannotHaveANegativeLength() {
        assertThatIllegalArgumentException().isThrownBy(() -> new GameFormat(3, Game.CLASSIC, -1));
    }
}
