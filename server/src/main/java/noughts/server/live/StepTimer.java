package noughts.server.live;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import noughts.server.live.allowance.Throttle;
import noughts.server.live.async.StepQueue;
import noughts.server.live.async.Time;
import org.jspecify.annotations.Nullable;

/** Holds at most one {@link ScheduledStep}, and queues it when it is due. Used only from that queue's steps. */
public final class StepTimer {
    private final Time time;
    private final AtomicInteger armed;
    private final StepQueue steps;
    private @Nullable Object purpose;
    private Time.@Nullable Timer timer;

    /** It adds one to {@code armed} for as long as it is set. */
    StepTimer(Time time, AtomicInteger armed, StepQueue steps) {
        this.time = time;
        this.armed = armed;
        this.steps = steps;
    }

    /** Setting it again for an equal purpose leaves it running, so that other changes don't put it off. */
    public void set(ScheduledStep scheduledStep) {
        if (isSetFor(scheduledStep)) {
            return;
        }
        clear();
        purpose = scheduledStep.purpose();
        armed.incrementAndGet();
        if (scheduledStep.delayMs() <= 0) {
            queueStep(scheduledStep);
        } else {
            timer = time.after(scheduledStep.delayMs(), () -> queueStep(scheduledStep));
        }
    }

    public void clear() {
        if (timer != null) {
            timer.cancel();
            timer = null;
        }
        if (purpose != null) {
            purpose = null;
            armed.decrementAndGet();
        }
    }

    private void queueStep(ScheduledStep scheduledStep) {
        steps.add(() -> {
            Throttle throttle = scheduledStep.throttle();
            if (!isSetFor(scheduledStep) || throttle == null || throttle.tryAcquire()) {
                return start(scheduledStep);
            }
            timer = throttle.enqueue(() -> steps.add(() -> start(scheduledStep)));
            return StepQueue.DONE;
        });
    }

    private CompletableFuture<Void> start(ScheduledStep scheduledStep) {
        // An earlier step may have cleared or replaced it.
        if (!isSetFor(scheduledStep)) {
            return StepQueue.DONE;
        }
        clear();
        return scheduledStep.step().start();
    }

    private boolean isSetFor(ScheduledStep scheduledStep) {
        return scheduledStep.purpose().equals(purpose);
    }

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
}
