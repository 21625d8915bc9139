package noughts.server.live;

import org.jspecify.annotations.Nullable;

/**
 * A step to take after a delay.
 *
 * @param purpose what it is for; an equal one is the same appointment, whatever its delay
 * @param throttle where it must also wait its turn once the delay is over, if anywhere
 */
public record Appointment(
        Object purpose, long delayMs, @Nullable Throttle throttle, StepQueue.Step step) {
    public Appointment(Object purpose, long delayMs, StepQueue.Step step) {
        this(purpose, delayMs, null, step);
    }
}
