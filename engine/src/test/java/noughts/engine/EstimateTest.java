package noughts.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import org.junit.jupiter.api.Test;

class EstimateTest {
    /** X takes the top row of small boards, and wins with the last move. */
    private static final List<Integer> WIN = List.of(3, 27, 4, 36, 5, 46, 12, 28, 13, 37, 14, 47, 21, 29, 22, 38, 23);

    private static Round after(int moves) {
        return Round.of(Variant.ULTIMATE, Mark.X, WIN.subList(0, moves));
    }

    @Test
    void theStartIsAboutLevelAndAlwaysTheSame() {
        Estimate estimate = Estimate.of(after(0), 3000);

        assertThat(estimate.share()).isBetween(0.45, 0.65);
        assertThat(estimate.proven()).isFalse();
        assertThat(Estimate.of(after(0), 3000)).isEqualTo(estimate);
    }

    @Test
    void aWinInOneIsProven() {
        assertThat(Estimate.of(after(WIN.size() - 1), 1)).isEqualTo(new Estimate(23, 1, true));
    }

    @Test
    void theShareIsThatOfThePlayerToMove() {
        assertThat(Estimate.of(after(12), 3000).share()).isGreaterThan(0.5);
        assertThat(Estimate.of(after(13), 3000).share()).isLessThan(0.5);
    }

    @Test
    void itNeedsARunningRoundAndAPlayout() {
        assertThatIllegalStateException().isThrownBy(() -> Estimate.of(after(WIN.size()), 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Estimate.of(after(0), 0))
                .withMessageContaining("budget");
    }
}
