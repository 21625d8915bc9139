package noughts.server.live;

import noughts.server.live.allowance.Throttle;
import noughts.server.live.async.StepQueue;
import org.jspecify.annotations.Nullable;

/**
 * A step to run after a delay.
 *
 * @param purpose identifies it: two with equal purposes count as the same, whatever their delays
 * @param throttle a throttle that it must also pass once the delay is over, if any
 */
public record ScheduledStep(
        Object purpose, long delayMs, @Nullable Throttle throttle, StepQueue.Step step) {
    public ScheduledStep(Object purpose, long delayMs, StepQueue.Step step) {
        this(purpose, delayMs, null, step);
    }
}
