package noughts.server.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import noughts.server.live.StepTimer.ScheduledStep;
import noughts.server.live.async.StepQueue;
import noughts.server.testing.ManualTime;
import org.junit.jupiter.api.Test;

class StepTimerTest {
    private final ManualTime time = new ManualTime();
    private final AtomicInteger armed = new AtomicInteger();
    private final StepQueue steps = new StepQueue(Runnable::run, () -> {});
    private final StepTimer stepTimer = new StepTimer(time, armed, steps);
    private final List<String> fired = new ArrayList<>();

    private void set(String purpose, long delayMs) {
        stepTimer.set(new ScheduledStep(purpose, delayMs, () -> {
            fired.add(purpose);
            return StepQueue.DONE;
        }));
    }

    @Test
    void settingItAgainForTheSamePurposeDoesNotPutItOff() {
        set("move", 100);
        time.advance(99);
        set("move", 100);
        assertThat(armed).hasValue(1);

        time.advance(1);
        time.advance(1000);

        assertThat(fired).containsExactly("move");
        assertThat(armed).hasValue(0);
    }

    @Test
    void anotherPurposeReplacesIt() {
        set("move", 100);
        set("timeout", 200);
        assertThat(time.pending()).isOne();

        time.advance(200);

        assertThat(fired).containsExactly("timeout");
    }

    @Test
    void withNoDelayItNeedsNoTimer() {
        set("now", 0);

        assertThat(fired).containsExactly("now");
    }

    @Test
    void itDoesNotFireIfAnEarlierStepClearsIt() {
        set("move", 100);
        var busy = new CompletableFuture<Void>();
        steps.add(() -> busy);
        steps.run(stepTimer::clear);

        time.advance(100);
        busy.complete(null);

        assertThat(fired).isEmpty();
        assertThat(armed).hasValue(0);
    }
}
