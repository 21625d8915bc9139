package noughts.server.live.async;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WorkerPoolsTest {
    private final List<Runnable> waiting = new ArrayList<>();
    private final List<Double> efforts = new ArrayList<>();
    private final WorkerPools work = new WorkerPools(Runnable::run, waiting::add, 2);

    private List<CompletableFuture<Boolean>> search(int times) {
        return Stream.generate(() -> work.search(efforts::add)).limit(times).toList();
    }

    @Test
    void searchesThinkLessOnlyWhileManyAreWaiting() {
        search(5);

        waiting.forEach(Runnable::run);

        assertThat(efforts).containsExactly(2.0 / 5, 2.0 / 4, 2.0 / 3, 1.0, 1.0);
    }

    @Test
    void aCancelledSearchIsSkippedAndCostsTheOthersNothing() {
        search(1);
        search(4).forEach(unwanted -> unwanted.cancel(false));

        waiting.forEach(Runnable::run);

        assertThat(efforts).containsExactly(1.0);
    }
}
