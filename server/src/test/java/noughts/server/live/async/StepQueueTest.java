package noughts.server.live.async;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import noughts.server.common.Refusal;
import org.junit.jupiter.api.Test;

class StepQueueTest {
    private final List<String> happened = new ArrayList<>();
    private final Queue<Runnable> overflow = new ArrayDeque<>();
    private final StepQueue steps = new StepQueue(overflow::add, () -> happened.add("after"));

    private CompletableFuture<Void> addUnfinished(String name) {
        var finish = new CompletableFuture<Void>();
        steps.add(() -> {
            happened.add(name);
            return finish;
        });
        return finish;
    }

    @Test
    void aStepWaitsUntilTheOneBeforeItHasFinished() {
        CompletableFuture<Void> first = addUnfinished("first");
        steps.run(() -> happened.add("second"));
        assertThat(happened).containsExactly("first");
        assertThat(List.of(steps.running(), steps.lastAdded(), (long) steps.waiting()))
                .containsExactly(1L, 2L, 1L);

        first.complete(null);

        assertThat(happened).containsExactly("first", "after", "second", "after");
    }

    @Test
    void aStepThatAStepAddsComesAfterIt() {
        steps.run(() -> {
            steps.run(() -> happened.add("inner"));
            happened.add("outer");
        });

        assertThat(happened).containsExactly("outer", "after", "inner", "after");
    }

    @Test
    void neitherAFailureNorAThrowStopsTheQueue() {
        CompletableFuture<Void> first = addUnfinished("first");
        steps.run(() -> {
            throw new CompletionException(Refusal.unavailable());
        });
        steps.run(() -> happened.add("third"));

        first.completeExceptionally(Refusal.unavailable());

        assertThat(happened).containsExactly("first", "after", "after", "third", "after");
    }

    @Test
    void aLongRunIsHandedToTheOverflow() {
        CompletableFuture<Void> first = addUnfinished("first");
        IntStream.range(0, 20).forEach(each -> steps.run(() -> {}));

        first.complete(null);
        assertThat(steps.waiting()).isEqualTo(4);
        overflow.remove().run();

        assertThat(steps.waiting()).isZero();
        assertThat(overflow).isEmpty();
    }

    @Test
    void stepsFromManyThreadsNeverOverlap() {
        var shared = new StepQueue(Runnable::run, () -> {});
        var unguarded = new ArrayList<Integer>();

        IntStream.range(0, 2000).parallel().forEach(number -> shared.run(() -> unguarded.add(number)));

        assertThat(unguarded).hasSize(2000).doesNotHaveDuplicates();
    }
}
