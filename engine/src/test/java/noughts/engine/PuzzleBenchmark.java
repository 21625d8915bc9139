package noughts.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Makes and checks the puzzles of every date, which takes minutes. Maven runs it only when it is named. */
class PuzzleBenchmark {
    private static final int YEAR = 366;

    @Test
    void everyDayHasSoundPuzzlesAndNoneRepeatsWithinAYear() {
        var clock = ManagementFactory.getThreadMXBean();
        var millis = new double[Puzzle.DAYS];
        var lastSeen = new HashMap<String, Integer>();
        for (int day = 0; day < Puzzle.DAYS; day++) {
            long start = clock.getCurrentThreadCpuTime();
            List<Puzzle> puzzles = Puzzle.ofDay(day);
            millis[day] = (clock.getCurrentThreadCpuTime() - start) / 1e6;
            puzzles.forEach(PuzzleTest::assertSound);
            for (Puzzle puzzle : puzzles.subList(1, 3)) {
                Integer before = lastSeen.put(PuzzleTest.formOf(puzzle), day);
                assertThat(before == null ? YEAR : day - before).isGreaterThanOrEqualTo(YEAR);
            }
        }
        Arrays.sort(millis);
        System.out.printf(
                "A day's CPU time: median %.1f ms, 99th percentile %.1f ms, most %.1f ms%n",
                millis[Puzzle.DAYS / 2], millis[Puzzle.DAYS * 99 / 100], millis[Puzzle.DAYS - 1]);
    }
}
