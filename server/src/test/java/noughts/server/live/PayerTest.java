package noughts.server.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import noughts.server.ManualTime;
import org.junit.jupiter.api.Test;

class PayerTest {
    /** A thread can ask with a time that is older than another thread's charge. */
    @Test
    void withNoLimitsNothingWaitsEvenForAThreadThatIsBehind() {
        var time = new ManualTime();
        Payer payer = Payer.unlimited(time);
        payer.chargeWrite(Integer.MAX_VALUE);
        IntStream.range(0, 1000).forEach(table -> payer.tables().tryPass());

        time.advance(-1);

        assertThat(payer.turnToRead()).isCompleted().isNotCompletedExceptionally();
        assertThat(List.of(payer.background(), payer.frames(), payer.tables())).allMatch(Throttle::tryPass);
    }
}
