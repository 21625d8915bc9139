package noughts.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TacticCountsTest {
    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "VANISHING", "FOUR_IN_A_ROW", "FIVE_IN_A_ROW"})
    void theCountsAgreeWithTheCoachsNotes(Variant variant) {
        var random = new Random(27);
        for (int game = 0; game < (variant.isSolved() ? 300 : 4); game++) {
            Round round = Round.start(variant, Mark.X);
            while (!round.isOver()) {
                round = round.play(
                        round.legalMoves().get(random.nextInt(round.legalMoves().size())));
            }
            List<Note> notes = Coach.review(round).stream()
                    .filter(move -> move.mark() == Mark.O)
                    .map(Judgement::note)
                    .toList();

            assertThat(TacticCounts.of(round, Mark.O))
                    .as("%s", round)
                    .returns(count(notes, Note.WIN), TacticCounts::winsTaken)
                    .returns(count(notes, Note.MISSED_WIN), TacticCounts::winsMissed)
                    .returns(count(notes, Note.MISSED_BLOCK), TacticCounts::blocksMissed)
                    .returns(count(notes, Note.ALLOWED_FORK), TacticCounts::forksAllowed);
        }
    }

    @Test
    void aThreatInFourInARowCountsOnlyWhereAMarkCanLand() {
        // X's three on the second row need a cell that has nothing under it, until O fills that.
        Round round = Round.of(Variant.FOUR_IN_A_ROW, Mark.X, List.of(35, 36, 37, 41, 28, 21, 29, 34, 30, 38, 27, 31));

        assertThat(TacticCounts.of(round, Mark.O)).isEqualTo(new TacticCounts(0, 0, 1, 0, 0));
        assertThat(TacticCounts.of(round, Mark.X)).isEqualTo(new TacticCounts(0, 1, 0, 0, 0));
    }

    @Test
    void aForkIsCountedInTheOpeningOfFourInARow() {
        Round round = Round.of(Variant.FOUR_IN_A_ROW, Mark.X, List.of(38, 31, 39, 32, 37, 36, 40));

        assertThat(TacticCounts.of(round, Mark.O)).isEqualTo(new TacticCounts(0, 0, 1, 0, 1));
    }

    private static int count(List<Note> notes, Note wanted) {
        return (int) notes.stream().filter(note -> note == wanted).count();
    }
}
