package noughts.server.live;

/**
 * A step to take after a delay.
 *
 * @param purpose what it is for; an equal one is the same appointment, whatever its delay
 */
public record Appointment(Object purpose, long delayMs, StepQueue.Step step) {}
