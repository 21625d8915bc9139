package noughts.server.live;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import noughts.server.live.allowance.Throttle;
import noughts.server.live.async.StepQueue;
import noughts.server.live.async.Time;
import org.jspecify.annotations.Nullable;

/** At most one appointment, which becomes a step of its queue when its time comes. Used only from that queue's steps. */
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
            ring(scheduledStep);
        } else {
            timer = time.after(scheduledStep.delayMs(), () -> ring(scheduledStep));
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

    private void ring(ScheduledStep scheduledStep) {
        steps.add(() -> {
            Throttle throttle = scheduledStep.throttle();
            if (!isSetFor(scheduledStep) || throttle == null || throttle.tryPass()) {
                return start(scheduledStep);
            }
            timer = throttle.enqueue(() -> steps.add(() -> start(scheduledStep)));
            return StepQueue.DONE;
        });
    }

    private CompletableFuture<Void> start(ScheduledStep scheduledStep) {
        // A step ahead of this one may have changed the plan.
        if (!isSetFor(scheduledStep)) {
            return StepQueue.DONE;
        }
        clear();
        return scheduledStep.step().start();
    }

    private boolean isSetFor(ScheduledStep scheduledStep) {
        return scheduledStep.purpose().equals(purpose);
    }
}
