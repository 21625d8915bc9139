package noughts.engine;

import static noughts.engine.Mark.O;
import static noughts.engine.Mark.X;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MatchTest {
    private static final Format ULTIMATE = new Format(3, Variant.ULTIMATE, false);
    private static final Format WITH_TIEBREAK = new Format(1, Variant.CLASSIC, true);

    /** Plays rounds with these winners, where a dash is a draw. */
    private static Match after(Format format, String winners) {
        Match match = Match.start(format, X);
        for (int winner : winners.chars().toArray()) {
            match = finish(
                    match.round().isOver() ? match.nextRound() : match, winner == '-' ? null : winner == 'X' ? X : O);
        }
        return match;
    }

    private static Match finish(Match match, Mark winner) {
        Round round = match.round();
        return match.with(winner == null ? round.agreeDraw() : round.forfeit(winner.other(), Result.Reason.RESIGN));
    }

    private static String standing(Match match) {
        return match.outcome()
                .map(outcome -> Objects.toString(outcome.winner(), "level"))
                .orElse("goes on");
    }

    @ParameterizedTest
    @CsvSource({
        "1, X, X",
        "1, -, level",
        "3, X, goes on",
        "3, XX, X",
        "3, X-, goes on",
        "3, X--, X",
        "3, X-O, level",
        "3, ---, level",
        "5, OO, goes on",
        "5, OO-, goes on",
        "5, OO--, O",
        "5, OOO, O",
        "5, XOXO-, level",
        "0, XXXXXXXX, goes on"
    })
    void aMatchEndsOnceTheLeadIsLargerThanTheRoundsLeft(int bestOf, String winners, String expected) {
        assertThat(standing(after(Format.classic(bestOf), winners))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "X, X",
        "-, goes on",
        "-O, goes on",
        "-O-, O",
        "-OX, goes on",
        "-OXXX, X",
        "-OX--O, goes on",
        "-OX--OX, level",
        "-OX---X, X"
    })
    void aTiebreakIsJudgedAfterEachOfAtMostThreePairs(String winners, String expected) {
        assertThat(standing(after(WITH_TIEBREAK, winners))).isEqualTo(expected);
    }

    @Test
    void tiebreakRoundsVanishAndEachPlayerOpensOne() {
        Match first = after(WITH_TIEBREAK, "-").nextRound();
        Match second = after(WITH_TIEBREAK, "-O").nextRound();

        assertThat(first.round()).isEqualTo(Round.start(Variant.VANISHING, O));
        assertThat(second.round()).isEqualTo(Round.start(Variant.VANISHING, X));
        assertThat(second.roundNumber()).isEqualTo(3);
        assertThat(after(WITH_TIEBREAK, "-OO").rematch().round().variant()).isEqualTo(Variant.CLASSIC);
    }

    @Test
    void theOpenerAlternatesAcrossRematches() {
        assertThat(after(Format.classic(3), "XX").rematch().round().opener()).isEqualTo(X);
        assertThat(after(Format.classic(3), "XOX").rematch()).isEqualTo(Match.start(Format.classic(3), O));
    }

    @Test
    void leavingLosesTheMatchWhateverTheScore() {
        Match between = after(Format.classic(5), "XX");

        assertThat(between.abandon(X).outcome()).contains(new Match.Outcome(O, true));
        assertThat(between.abandon(X).score()).isEqualTo(between.score());
        assertThat(between.abandon(X).round()).isEqualTo(between.round());
        assertThat(between.nextRound().abandon(X).score()).isEqualTo(new Score(2, 1, 0));
    }

    @Test
    void leavingOpenEndedPlayLosesOnlyTheRound() {
        Match left = Match.start(Format.classic(0), X).abandon(O);

        assertThat(left.score()).isEqualTo(new Score(1, 0, 0));
        assertThat(left.isOver()).isFalse();
        assertThat(left.canBeAbandoned()).isFalse();
    }

    @ParameterizedTest
    @EnumSource(Mark.class)
    void unbeatableNeverLosesAClassicMatchWithATiebreak(Mark bot) {
        var winners = new HashMap<Round, Set<Mark>>();
        for (int bestOf : List.of(1, 3, 5)) {
            for (Mark opener : Mark.values()) {
                Match start = Match.start(new Format(bestOf, Variant.CLASSIC, true), opener);
                assertThat(possibleWinners(start, bot, winners)).containsExactlyInAnyOrder(bot, null);
            }
        }
    }

    /** Follows every way that each round can end, when the person plays anything. */
    private static Set<Mark> possibleWinners(Match match, Mark bot, Map<Round, Set<Mark>> known) {
        var winners = new HashSet<Mark>();
        for (Mark winner : known.computeIfAbsent(match.round(), start -> LevelTest.winnersAgainstAnyone(start, bot))) {
            Match after = finish(match, winner);
            if (after.isOver()) {
                winners.add(after.outcome().orElseThrow().winner());
            } else {
                winners.addAll(possibleWinners(after.nextRound(), bot, known));
            }
        }
        return winners;
    }

    private static Match drawn(Match match) {
        return match.with(match.round().agreeDraw());
    }

    @Test
    void aMatchOfUltimateIsPlayedToItsOutcome() {
        var random = new Random(1);
        Match match = Match.start(ULTIMATE, X);
        while (!match.isOver()) {
            Round round = match.round();
            Level level = round.toMove().orElse(X) == O ? Level.HARD : Level.EASY;
            match = round.isOver() ? match.nextRound() : match.play(new Bot(level).pick(round, random));
        }

        assertThat(match.score()).isEqualTo(new Score(0, 2, 0));
        assertThat(match.outcome()).contains(new Match.Outcome(O, false));
        assertThat(match.round().opener()).isEqualTo(O);
        assertThat(match.rematch()).isEqualTo(Match.start(ULTIMATE, X));
    }

    @Test
    void theOpenerGoesOnAlternatingWhenTheFormatChanges() {
        Match over = drawn(Match.start(new Format(1, Variant.CLASSIC, false), X));

        assertThat(over.changeFormat(ULTIMATE))
                .isEqualTo(new Match(ULTIMATE, Score.ZERO, Round.start(Variant.ULTIMATE, O), null));
    }

    @Test
    void openEndedPlayCanChangeBetweenRounds() {
        Match running = Match.start(new Format(0, Variant.VANISHING, false), O);

        assertThatIllegalStateException().isThrownBy(() -> running.changeFormat(ULTIMATE));
        assertThat(drawn(running).changeFormat(ULTIMATE)).isEqualTo(Match.start(ULTIMATE, X));
    }

    @Test
    void aMatchOfAFixedLengthCanChangeOnlyOnceItIsOver() {
        Match between = drawn(Match.start(ULTIMATE, X));

        assertThat(between.canChangeFormat()).isFalse();
        assertThatIllegalStateException().isThrownBy(() -> between.changeFormat(ULTIMATE));
        assertThat(between.abandon(X).changeFormat(ULTIMATE)).isEqualTo(Match.start(ULTIMATE, O));
    }

    @Test
    void aMatchThatIsCalledOffHasNoWinnerWhateverTheScore() {
        Match running = Match.start(ULTIMATE, X);
        Match between = running.with(running.round().forfeit(O, Result.Reason.RESIGN));

        Match calledOff = between.callOff();

        assertThat(calledOff.outcome()).contains(new Match.Outcome(null, true));
        assertThat(calledOff.score()).isEqualTo(between.score());
        assertThat(calledOff.roundNumber()).isEqualTo(2);
        assertThat(running.callOff().roundNumber()).isOne();
        assertThat(drawn(running).isCalledOff()).isFalse();
        assertThatIllegalStateException().isThrownBy(calledOff::callOff);
    }

    @Test
    void aTiebreakCannotHaveANegativeLength() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Format(3, Variant.CLASSIC, -1));
    }

    @Test
    void ultimateHasNoTiebreak() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Format(3, Variant.ULTIMATE, true))
                .withMessage("tiebreak needs a classic match of a fixed length");
    }
}
