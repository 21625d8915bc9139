package noughts.engine.ai;

import static noughts.engine.RandomRounds.plain;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.List;
import noughts.engine.RandomRounds;
import noughts.engine.Result;
import noughts.engine.Round;
import noughts.engine.games.UltimateBits;
import org.junit.jupiter.api.Test;

class UltimateSearchTest {
    @Test
    void anEndingIsProvenBeforeTheBudgetIsSpentAndPlayedPerfectly() {
        var values = new HashSet<Integer>();
        for (Round round : RandomRounds.endings(200)) {
            var search = new UltimateSearch(RandomRounds.bits(round), 40_000, 1);
            int value = plain(round).value();

            assertThat(-plain(round).play(search.bestCell()).value())
                    .as("%s", round)
                    .isEqualTo(value);
            assertThat(search.playoutsRun()).isLessThan(40_000);
            values.add(value);
        }
        assertThat(values).containsExactlyInAnyOrder(-1, 0, 1);
    }

    @Test
    void evenOnePlayoutTakesAWinAndGivesNoneAway() {
        int wins = 0;
        int escapes = 0;
        for (Round round : RandomRounds.states(60)) {
            if (round.isOver()) {
                continue;
            }
            int picked = new UltimateSearch(RandomRounds.bits(round), 1, 1).bestCell();
            List<Integer> safe = round.legalMoves().stream()
                    .filter(cell -> winningMoves(round.play(cell)).isEmpty())
                    .toList();
            if (!winningMoves(round).isEmpty()) {
                assertThat(picked).isIn(winningMoves(round));
                wins++;
            } else if (!safe.isEmpty() && !safe.equals(round.legalMoves())) {
                assertThat(picked).isIn(safe);
                escapes++;
            }
        }
        assertThat(wins).isPositive();
        assertThat(escapes).isPositive();
    }

    private static List<Integer> winningMoves(Round round) {
        return round.legalMoves().stream()
                .filter(cell -> round.play(cell).result().map(Result::winner).isPresent())
                .toList();
    }

    @Test
    void aForcedMoveNeedsNoPlayouts() {
        Round forced = RandomRounds.states(20).stream()
                .filter(round -> round.legalMoves().size() == 1 && plain(round).emptyCellsInPlay() > 20)
                .findFirst()
                .orElseThrow();
        var search = new UltimateSearch(RandomRounds.bits(forced), 1_000, 1);

        assertThat(search.bestCell()).isEqualTo(forced.legalMoves().get(0));
        assertThat(search.playoutsRun()).isZero();
    }

    @Test
    void aSearchFarBeyondAnyLevelsBudgetSpendsItAllWithinThreeMegabytes() {
        var thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // Loading the classes allocates too.
        new UltimateSearch(new UltimateBits(), 1, 1).bestCell();

        long before = thread.getCurrentThreadAllocatedBytes();
        var search = new UltimateSearch(new UltimateBits(), 300_000, 1);
        search.bestCell();

        assertThat(thread.getCurrentThreadAllocatedBytes() - before).isBetween(1L, 3_000_000L);
        assertThat(search.playoutsRun()).isEqualTo(300_000);
    }
}
