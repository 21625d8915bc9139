package noughts.server.live;

import noughts.server.live.allowance.Throttle;
import noughts.server.live.async.StepQueue;
import org.jspecify.annotations.Nullable;

/**
 * A step to take after a delay.
 *
 * @param purpose what it is for; an equal one is the same appointment, whatever its delay
 * @param throttle where it must also wait its turn once the delay is over, if anywhere
 */
public record ScheduledStep(
        Object purpose, long delayMs, @Nullable Throttle throttle, StepQueue.Step step) {
    public ScheduledStep(Object purpose, long delayMs, StepQueue.Step step) {
        this(purpose, delayMs, null, step);
    }
}
