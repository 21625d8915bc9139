package noughts.engine;

import static noughts.engine.Games.drawn;
import static noughts.engine.Games.mightPick;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LevelTest {
    /** Who can win when Unbeatable picks any move that it might, and the person any at all. Null is a draw. */
    static Set<Mark> winnersAgainstAnyone(Round start, Mark bot) {
        var winners = new HashSet<Mark>();
        Games.running(
                start,
                round -> round.mover() == bot ? mightPick(Level.UNBEATABLE, round) : round.legalMoves(),
                over -> winners.add(Games.winner(over)));
        return winners;
    }

    @ParameterizedTest
    @CsvSource({"X, X", "X, O", "O, X", "O, O"})
    void unbeatableNeverLosesAClassicRound(Mark bot, Mark opener) {
        assertThat(winnersAgainstAnyone(Round.start(Variant.CLASSIC, opener), bot))
                .containsExactlyInAnyOrder(bot, null);
    }

    @Test
    void unbeatableWinsEveryVanishingRoundThatItOpensAndCanLoseTheOthers() {
        Round start = Round.start(Variant.VANISHING, Mark.X);

        assertThat(winnersAgainstAnyone(start, Mark.X)).containsExactly(Mark.X);
        assertThat(winnersAgainstAnyone(start, Mark.O)).contains(Mark.X);
    }

    @ParameterizedTest
    @CsvSource({"EASY, 0.75, 0.95", "MEDIUM, 0.46, 0.48", "HARD, 0.10, 0.20", "UNBEATABLE, 0, 0"})
    void eachLevelLosesItsShareToAPerfectPlayer(Level level, double least, double most) {
        double share = Arrays.stream(Mark.values())
                .mapToDouble(opener -> chanceOfLosing(level, Round.start(Variant.CLASSIC, opener), new HashMap<>()))
                .average()
                .orElseThrow();

        System.out.printf("%s loses %.1f%%%n", level, 100 * share);
        assertThat(share).isBetween(least, most);
    }

    /** Exact, for the level as X against a player who picks at random among best moves. */
    private static double chanceOfLosing(Level level, Round round, Map<Board, Double> known) {
        if (round.isOver()) {
            return Games.winner(round) == Mark.O ? 1 : 0;
        }
        if (!known.containsKey(round.board())) {
            List<Integer> best = Coach.hint(round).best();
            double[] odds = level.odds(round);
            double chance = 0;
            for (int cell : round.mover() == Mark.X ? round.legalMoves() : best) {
                double picked = round.mover() == Mark.X ? odds[cell] : 1.0 / best.size();
                chance += picked * chanceOfLosing(level, round.play(cell), known);
            }
            known.put(round.board(), chance);
        }
        return known.get(round.board());
    }

    @ParameterizedTest
    @EnumSource(names = {"MEDIUM", "HARD", "UNBEATABLE"})
    void carefulLevelsAlwaysWinAndElseBlock(Level level) {
        for (Round round : Games.running(Variant.CLASSIC)) {
            var threats = new Threats(round);
            if (!threats.wins().isEmpty()) {
                assertThat(mightPick(level, round)).isEqualTo(threats.wins());
            } else if (threats.blocks().size() == 1) {
                assertThat(mightPick(level, round)).isEqualTo(threats.blocks());
            }
        }
    }

    @Test
    void easyUsuallyTakesItsWinButMissesSomeAndMissesThreats() {
        assertThat(Level.EASY.odds(drawn("13. 24. ..."))[2]).isStrictlyBetween(0.5, 0.9);
        assertThat(Level.EASY.odds(drawn("13. 2.. ..."))[2]).isLessThan(0.5);
    }

    @Test
    void unbeatableLeansToTheOpeningWithTheMostWaysToGoWrong() {
        double[] odds = Level.UNBEATABLE.odds(drawn(""));

        assertThat(odds[0]).isGreaterThan(2 * odds[4]).isGreaterThan(2 * odds[1]);
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void picksFollowTheOdds(Level level) {
        Round round = drawn("... .1. ...");
        var random = new SplittableRandom(1);
        var share = new double[9];
        for (int i = 0; i < 4000; i++) {
            share[level.pick(round, random)] += 1 / 4000.0;
        }

        assertThat(share).containsExactly(level.odds(round), within(0.03));
        assertThat(mightPick(level, round)).hasSizeGreaterThan(1);
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void everyLevelFinishesVanishingRounds(Level level) {
        var random = new SplittableRandom(2);
        for (int i = 0; i < 100; i++) {
            Round round = Games.vanishing(i % 9);
            while (!round.isOver()) {
                round = round.play(level.pick(round, random));
            }
            assertThat(round.moves().size()).isBetween(5, 40);
        }
    }
}
