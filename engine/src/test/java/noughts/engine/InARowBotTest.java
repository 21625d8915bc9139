package noughts.engine;

import static noughts.engine.Level.EASY;
import static noughts.engine.Level.HARD;
import static noughts.engine.Level.MEDIUM;
import static noughts.engine.Level.UNBEATABLE;
import static noughts.engine.Variant.FIVE_IN_A_ROW;
import static noughts.engine.Variant.FOUR_IN_A_ROW;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import noughts.engine.games.InARow;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The bots and the estimates in four and five in a row. */
class InARowBotTest {
    private static final double LEAST_EFFORT = Double.MIN_VALUE;

    /** X wins with three fours in a row. Nothing slower will do, since O has an open three. */
    private static final Round WON_BY_FOURS = five(109, 108, 110, 52, 111, 182, 82, 183, 67, 184, 98, 0, 99, 14);

    /** X has only pairs, and wins by making open threes of them. */
    private static final Round WON_BY_THREES = five(112, 0, 113, 14, 84, 210, 69, 224);

    private static Round five(Integer... cells) {
        return Round.of(FIVE_IN_A_ROW, Mark.X, List.of(cells));
    }

    /** The unfinished positions of seeded rounds that a level plays against itself. */
    private static List<Round> positions(Variant game, Level level, int rounds) {
        var random = new Random(1);
        var bot = new Bot(level, LEAST_EFFORT);
        var positions = new ArrayList<Round>();
        for (int i = 0; i < rounds; i++) {
            for (Round round = Round.start(game, Mark.X);
                    !round.isOver();
                    round = round.play(bot.pick(round, random))) {
                positions.add(round);
            }
        }
        return positions;
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR_IN_A_ROW", "FIVE_IN_A_ROW"})
    void fromMediumUpItTakesAWinAndElseBlocksOneAtAnyEffort(Variant game) {
        var random = new Random(1);
        var cases = new HashSet<String>();
        for (Round round : positions(game, EASY, 40)) {
            PlainInARow plain = PlainInARow.of(round);
            List<Integer> wins = plain.wins(round.mover());
            List<Integer> blocks = plain.wins(round.mover().other());
            if (wins.isEmpty() && blocks.isEmpty()) {
                continue;
            }
            cases.add(Math.min(wins.size(), 1) + " to win, " + Math.min(blocks.size(), 2) + " to block");
            for (Level level : List.of(MEDIUM, HARD, UNBEATABLE)) {
                for (double effort : List.of(LEAST_EFFORT, 1.0)) {
                    assertThat(new Bot(level, effort).pick(round, random))
                            .as("%s in %s", level, round)
                            .isIn(wins.isEmpty() ? blocks : wins);
                }
            }
        }
        assertThat(cases)
                .contains(
                        "1 to win, 0 to block", "1 to win, 1 to block", "0 to win, 1 to block", "0 to win, 2 to block");
    }

    @ParameterizedTest
    @EnumSource(names = {"MEDIUM", "HARD", "UNBEATABLE"})
    void itDoesNotPlayUnderACellThatWinsForTheOther(Level level) {
        // X has 29, 30 and 31, and would win on 28 or 32 once the cell below is filled.
        Round round = Round.of(FOUR_IN_A_ROW, Mark.X, List.of(37, 36, 29, 38, 30, 41, 31));
        var random = new Random(1);
        for (int i = 0; i < 50; i++) {
            assertThat(new Bot(level, LEAST_EFFORT).pick(round, random)).isNotIn(35, 39);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR_IN_A_ROW", "FIVE_IN_A_ROW"})
    void easyOftenLosesToABeginnerWhoNeverBlocksButBeatsRandomMoves(Variant game) {
        assertThat(Duel.share(Duel.play(game, Player.LINE_BUILDER, Player.of(EASY), 100, 1)))
                .isGreaterThan(0.4);
        assertThat(Duel.share(Duel.play(game, Player.of(EASY), Player.RANDOM, 40, 1)))
                .isGreaterThan(0.7);
    }

    @Test
    void easyStaysNearTheMarks() {
        for (int seed = 0; seed < 100; seed++) {
            int cell = new Bot(EASY).pick(five(112), new Random(seed));

            assertThat(List.of(cell / 15, cell % 15)).allMatch(place -> Math.abs(place - 7) <= 3);
        }
    }

    @Test
    void hardAnswersAnOpenThreeUnlessItCanForceAWin() {
        var random = new Random(1);
        int answered = 0;
        for (Round round : positions(FIVE_IN_A_ROW, MEDIUM, 15)) {
            Mark other = round.mover().other();
            PlainInARow plain = PlainInARow.of(round);
            if (!plain.wins(other).isEmpty() || !plain.canFork(other) || isProvenWin(round, 10_000)) {
                continue;
            }
            for (double effort : List.of(LEAST_EFFORT, 1.0)) {
                if (isAnswer(round, new Bot(HARD, effort).pick(round, random))) {
                    answered++;
                } else {
                    assertThat(round.legalMoves())
                            .as("two threes in %s", round)
                            .noneMatch(cell -> isAnswer(round, cell));
                }
            }
        }
        assertThat(answered).isGreaterThan(50);
    }

    private static boolean isAnswer(Round round, int cell) {
        return !PlainInARow.of(round.play(cell)).canFork(round.mover().other());
    }

    private static boolean isProvenWin(Round round, int budget) {
        Estimate estimate = Estimate.of(round, budget);
        return estimate.proven() && estimate.share() == 1;
    }

    @Test
    void expertWinsByFoursAndByThreesAgainstItself() {
        for (Round start : List.of(WON_BY_FOURS, WON_BY_THREES)) {
            assertThat(PlainInARow.of(start).canFork(Mark.X)).isFalse();
            assertThat(isProvenWin(start, 10_000)).isTrue();

            Round end = playedOut(start, new Bot(UNBEATABLE));

            assertThat(end.result().orElseThrow().winner()).isEqualTo(Mark.X);
            assertThat(end.moves().size() - start.moves().size()).isBetween(5, 9);
        }
    }

    private static Round playedOut(Round start, Bot bot) {
        var random = new Random(1);
        Round round = start;
        while (!round.isOver()) {
            round = round.play(bot.pick(round, random));
        }
        return round;
    }

    /** A small board, so that the proof can be checked against every reply and not only the likely ones. */
    @Test
    void aProvenWinWithoutGravityHoldsAgainstEveryReply() {
        var random = new Random(1);
        int longWins = 0;
        for (int i = 0; i < 20; i++) {
            Round round = Round.start(new InARow(7, 7, 5), Mark.X);
            while (!round.isOver() && !isProvenWin(round, 400)) {
                round = round.play(Player.RANDOM.pick(round, random));
            }
            if (!round.isOver() && movesToWin(round) > 2) {
                longWins++;
            }
        }
        assertThat(longWins).isGreaterThan(4);
    }

    /** Follows the estimates, and fails unless each is a proven win. */
    private static int movesToWin(Round round) {
        Estimate estimate = Estimate.of(round, 1_000_000);
        assertThat(estimate).as("%s", round).isEqualTo(new Estimate(estimate.cell(), 1, true));
        Round next = round.play(estimate.cell());
        int most = 0;
        for (int reply : next.legalMoves()) {
            most = Math.max(most, movesToWin(next.play(reply)));
        }
        return 1 + most;
    }

    @Test
    void anEndingOfFourInARowIsProvenAndPlayedPerfectly() {
        var values = new HashSet<Integer>();
        for (Round round : positions(FOUR_IN_A_ROW, MEDIUM, 200)) {
            if (round.moves().size() < 33) {
                continue;
            }
            int value = PlainInARow.of(round).value(round.mover());
            Estimate estimate = Estimate.of(round, 20_000);
            Round next = round.play(estimate.cell());

            assertThat(estimate).as("%s", round).isEqualTo(new Estimate(estimate.cell(), (1 + value) / 2.0, true));
            assertThat(next.isOver() || -PlainInARow.of(next).value(next.mover()) == value)
                    .isTrue();
            assertThat(Coach.isProvenDraw(round)).as("%s", round).isEqualTo(value == 0);
            values.add(value);
        }
        assertThat(values).containsExactlyInAnyOrder(-1, 0, 1);
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR_IN_A_ROW", "FIVE_IN_A_ROW"})
    void theStartIsNeitherProvenNorADraw(Variant game) {
        Round start = Round.start(game, Mark.X);

        assertThat(Estimate.of(start, 3_000).proven()).isFalse();
        assertThat(Estimate.of(start, 3_000).share()).isBetween(0.4, 0.7);
        assertThat(Coach.isProvenDraw(start)).isFalse();
    }

    /** {@code e2e/page/engine.spec.js} expects the same of the browser's engine. */
    @Test
    void aSearchGivesTheSameAnswerOnEveryMachine() {
        assertThat(Estimate.of(Round.of(FOUR_IN_A_ROW, Mark.X, List.of(38, 31, 37, 39)), 20_000))
                .hasToString("cell 24, 53%");
        assertThat(Estimate.of(five(112, 113, 98, 126), 20_000)).hasToString("cell 84, 55%");
    }

    @Test
    void anOpenFourIsAProvenLoss() {
        assertThat(Estimate.of(five(110, 0, 111, 2, 112, 4, 113), 1)).isEqualTo(new Estimate(109, 0, true));
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void itsPlayVariesButFollowsFromTheSeed(Level level) {
        for (Variant game : List.of(FOUR_IN_A_ROW, FIVE_IN_A_ROW)) {
            List<Round> openings =
                    Stream.of(1, 2, 3).map(seed -> opening(game, level, seed)).toList();

            assertThat(opening(game, level, 1)).isEqualTo(openings.get(0));
            assertThat(openings).doesNotHaveDuplicates();
        }
    }

    private static Round opening(Variant game, Level level, int seed) {
        var random = new Random(seed);
        Round round = Round.start(game, Mark.X);
        for (int move = 0; move < 6; move++) {
            round = round.play(level.pick(round, random));
        }
        return round;
    }
}
