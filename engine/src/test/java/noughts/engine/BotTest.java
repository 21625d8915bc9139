package noughts.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BotTest {
    @ParameterizedTest
    @EnumSource(Level.class)
    void inASolvedGameItPlaysAsItsLevelWhateverTheEffort(Level level) {
        Round round = Games.drawn("1.. ... ...");
        for (int seed = 0; seed < 20; seed++) {
            assertThat(new Bot(level, 0.01).pick(round, new Random(seed)))
                    .isEqualTo(level.pick(round, new Random(seed)));
        }
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void itsPlayVariesButFollowsFromTheSeed(Level level) {
        assertThat(replies(level, 1)).isEqualTo(replies(level, 1)).isNotEqualTo(replies(level, 2));
    }

    private static List<Integer> replies(Level level, long seed) {
        var random = new Random(seed);
        Round round = Round.start(Variant.ULTIMATE, Mark.X).play(40);
        return IntStream.range(0, 6)
                .mapToObj(i -> new Bot(level).pick(round, random))
                .toList();
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void theLeastEffortStillFinishesARound(Level level) {
        var bot = new Bot(level, Double.MIN_VALUE);

        assertThat(bot.playouts()).isEqualTo(1);
        assertThat(Duel.play(bot::pick, bot::pick, 10, 1).rounds()).isEqualTo(10);
    }

    @Test
    void effortIsAShareOfTheBudget() {
        assertThat(4 * new Bot(Level.UNBEATABLE, 0.25).playouts()).isEqualTo(new Bot(Level.UNBEATABLE).playouts());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -1, 1.5, Double.NaN})
    void anEffortThatIsNoShareIsRefused(double effort) {
        assertThatIllegalArgumentException().isThrownBy(() -> new Bot(Level.HARD, effort));
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void thereIsNothingToPickOnceTheRoundIsOver(Level level) {
        for (Variant game : Variant.values()) {
            Round over = Round.start(game, Mark.X).agreeDraw();
            assertThatIllegalStateException().isThrownBy(() -> new Bot(level).pick(over, new Random(1)));
        }
    }

    @Test
    void easyLosesToABeginnerButBeatsRandomMoves() {
        assertThat(Duel.share(Duel.play(Player.of(Level.EASY), Player.BOARD_TAKER, 200, 1)))
                .isLessThan(0.4);
        assertThat(Duel.share(Duel.play(Player.of(Level.EASY), Player.RANDOM, 200, 1)))
                .isGreaterThan(0.6);
    }

    /** Expert's rounds take too long for a test, and are left to {@link BotBenchmark}. */
    @ParameterizedTest
    @CsvSource({"MEDIUM, EASY", "HARD, MEDIUM"})
    void aLevelBeatsTheOneBelow(Level level, Level below) {
        assertThat(Duel.share(Duel.play(Player.of(level), Player.of(below), 40, 1)))
                .isGreaterThan(0.75);
    }

    @Test
    void hardBeatsPlainUctWithAsManyPlayouts() {
        var uct = new PlainUct(new Bot(Level.HARD).playouts());

        assertThat(Duel.share(Duel.play(Player.of(Level.HARD), uct, 20, 1))).isGreaterThan(0.6);
    }
}
