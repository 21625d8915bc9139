package noughts.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import noughts.engine.games.Game;
import noughts.engine.games.InARow;
import noughts.engine.games.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A game that the engine has never heard of gets rounds, matches and bots from its one class. */
class NewGameTest {
    /** Twelve cells in a ring, where three neighbours win. */
    record Ring(String marks, List<List<Integer>> lines) implements Game, Position {
        static final Ring EMPTY_RING = new Ring(".".repeat(12), List.of());

        @Override
        public Position start() {
            return EMPTY_RING;
        }

        @Override
        public int cells() {
            return marks.length();
        }

        @Override
        public OptionalInt width() {
            return OptionalInt.empty();
        }

        @Override
        public List<Integer> legalMoves() {
            return IntStream.range(0, cells())
                    .filter(cell -> lines.isEmpty() && marks.charAt(cell) == EMPTY)
                    .boxed()
                    .toList();
        }

        /** The mover's marks are m and the other's are w, so each move swaps them. */
        @Override
        public Position play(int cell) {
            var next = new StringBuilder(board('w', 'm'));
            next.setCharAt(cell, 'w');
            List<List<Integer>> made = IntStream.range(0, cells())
                    .mapToObj(first -> Stream.of(first, (first + 1) % cells(), (first + 2) % cells())
                            .sorted()
                            .toList())
                    .filter(line -> line.stream().allMatch(place -> next.charAt(place) == 'w'))
                    .toList();
            return new Ring(next.toString(), made);
        }

        @Override
        public String board(char mover, char other) {
            return marks.replace('m', '?').replace('w', other).replace('?', mover);
        }
    }

    private static Round after(Integer... moves) {
        return Round.of(Ring.EMPTY_RING, Mark.X, List.of(moves));
    }

    @Test
    void aRoundFollowsItsRules() {
        Round round = after(11, 5, 0, 7, 1);

        assertThat(round.board()).hasToString("XX...O.O...X");
        assertThat(round.result()).contains(new Result(Mark.X, Result.Reason.LINE, List.of(List.of(0, 1, 11))));
        assertThat(round.takeBack(Mark.X)).contains(after(11, 5, 0, 7));
        assertThatThrownBy(() -> after(3, 3)).hasMessage("move 2 (cell 3) is taken");
    }

    @ParameterizedTest
    @EnumSource(names = {"MEDIUM", "HARD", "UNBEATABLE"})
    void aBotTakesAWinAndElseBlocks(Level level) {
        assertThat(level.pick(after(11, 5, 1, 7), new Random(1))).isZero();
        assertThat(level.pick(after(11, 5, 1), new Random(1))).isZero();
    }

    @Test
    void aStrongBotBeatsAWeakOneOverAMatch() {
        var random = new Random(1);
        Match match = Match.start(new Format(21, Ring.EMPTY_RING, false), Mark.X);
        while (!match.isOver()) {
            Round round = match.round();
            Level level = round.toMove().equals(Optional.of(Mark.O)) ? Level.HARD : Level.EASY;
            match = round.isOver() ? match.nextRound() : match.play(level.pick(round, random));
        }

        assertThat(match.outcome()).contains(new Match.Outcome(Mark.O, false));
        assertThat(match.score().x()).isLessThan(3);
    }

    @Test
    void theCoachHasEstimatesButNoValues() {
        assertThat(Estimate.of(after(0, 6, 1, 9), 1)).isEqualTo(new Estimate(2, 1, true));
        assertThat(Estimate.of(after(0, 6, 1), 1)).returns(0.0, Estimate::share).returns(true, Estimate::proven);
        assertThat(Estimate.of(after(0, 6), 2000).share()).isGreaterThan(0.7);
        assertThatThrownBy(() -> Coach.judge(after(), 0)).hasMessageContaining("isn't solved");
    }

    @Test
    void aLongerRunOnALargerGridIsReportedWhole() {
        Round round = Round.of(new InARow(7, 6, 4), Mark.X, List.of(6, 0, 12, 1, 24, 2, 30, 7, 18));

        assertThat(round.result().orElseThrow().lines()).containsExactly(List.of(6, 12, 18, 24, 30));
    }
}
