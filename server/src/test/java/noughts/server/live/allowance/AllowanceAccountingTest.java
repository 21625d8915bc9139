package noughts.server.live.allowance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import noughts.server.testing.ManualTime;
import org.junit.jupiter.api.Test;

class AllowanceAccountingTest {
    /** A thread can ask with a time that is older than another thread's charge. */
    @Test
    void withNoLimitsNothingWaitsEvenForAThreadThatIsBehind() {
        var time = new ManualTime();
        Allowance allowance = Allowance.unlimited(time);
        allowance.chargeWrite(Integer.MAX_VALUE);
        IntStream.range(0, 1000).forEach(table -> allowance.tables().tryAcquire());

        time.advance(-1);

        assertThat(allowance.awaitRead()).isCompleted().isNotCompletedExceptionally();
        assertThat(List.of(allowance.background(), allowance.frames(), allowance.tables()))
                .allMatch(Throttle::tryAcquire);
    }
}
