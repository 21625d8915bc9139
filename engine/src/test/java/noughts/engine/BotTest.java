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

        assertThat(ultimate(level).budgetAt(bot.effort())).isEqualTo(1);
        assertThat(Duel.play(Variant.ULTIMATE, bot::pick, bot::pick, 10, 1).rounds())
                .isEqualTo(10);
    }

    @Test
    void effortIsAShareOfTheBudget() {
        assertThat(4 * ultimate(Level.UNBEATABLE).budgetAt(0.25))
                .isEqualTo(ultimate(Level.UNBEATABLE).budget());
    }

    private static Strength ultimate(Level level) {
        return Strength.of(level, Variant.ULTIMATE.start());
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
        assertThat(Duel.share(Duel.play(Variant.ULTIMATE, Player.of(Level.EASY), Player.BOARD_TAKER, 200, 1)))
                .isLessThan(0.5);
        assertThat(Duel.share(Duel.play(Variant.ULTIMATE, Player.of(Level.EASY), Player.RANDOM, 200, 1)))
                .isGreaterThan(0.6);
    }

    /** Expert's rounds take too long for a test, and are left to {@link BotBenchmark}. */
    @ParameterizedTest
    @CsvSource({"MEDIUM, EASY", "HARD, MEDIUM"})
    void aLevelBeatsTheOneBelow(Level level, Level below) {
        for (Variant game : List.of(Variant.ULTIMATE, Variant.FOUR_IN_A_ROW, Variant.FIVE_IN_A_ROW)) {
            assertThat(Duel.share(Duel.play(game, Player.of(level), Player.of(below), 30, 1)))
                    .as("%s", game)
                    .isGreaterThan(0.65);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"MEDIUM", "HARD", "UNBEATABLE"})
    void inUltimateItTakesAWinAndGivesNoneAway(Level level) {
        var random = new Random(1);
        var bot = new Bot(level, Double.MIN_VALUE);
        for (Round round : RandomRounds.states(30)) {
            if (round.isOver()) {
                continue;
            }
            Round next = round.play(bot.pick(round, random));
            if (canWin(round)) {
                assertThat(next.result().orElseThrow().winner()).isEqualTo(round.mover());
            } else if (canWin(next)) {
                assertThat(round.legalMoves()).allMatch(cell -> canWin(round.play(cell)));
            }
        }
    }

    private static boolean canWin(Round round) {
        return round.legalMoves().stream()
                .anyMatch(cell -> round.runningPosition().winsAt(cell));
    }

    @Test
    void theSearchBeatsPlainUctWithAsManyPlayouts() {
        Player search = (round, random) -> round.search(1_000, random.nextInt()).bestCell();
        var uct = new PlainUct(1_000);

        assertThat(Duel.share(Duel.play(Variant.ULTIMATE, search, uct, 20, 1))).isGreaterThan(0.6);
    }
}
