package noughts.server.live;
import io.micrometer.core.instrument.Timer;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** At most one appointment, which becomes a step of its queue when its time comes. Used only from that queue's steps. */
public final class Alarm {
    private final Time time;
    private final AtomicInteger armed;
    private final StepQueue steps;
    private @Nullable Object purpose;
    private Time.@Nullable Timer timer;

    /** It adds one to {@code armed} for as long as it is set. */
    Alarm(Time time, AtomicInteger armed, StepQueue steps) {
        this.time = time;
        this.armed = armed;
        this.steps = steps;
    }

    /** Setting it again for an equal purpose leaves it running, so that other changes don't put it off. */
    public void set(Appointment appointment) {
        if (isSetFor(appointment)) {
            return;
        }
        clear();
        purpose = appointment.purpose();
        armed.incrementAndGet();
        if (appointment.delayMs() <= 0) {
            ring(appointment);
        } else {
            timer = time.after(appointment.delayMs(), () -> ring(appointment));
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

    private void ring(Appointment appointment) {
        steps.add(() -> {
            Throttle throttle = appointment.throttle();
            if (!isSetFor(appointment) || throttle == null || throttle.tryPass()) {
                return start(appointment);
            }
            timer = throttle.enqueue(() -> steps.add(() -> start(appointment)));
            return StepQueue.DONE;
        });
    }

    private CompletableFuture<Void> start(Appointment appointment) {
        // A step ahead of this one may have changed the plan.
        if (!isSetFor(appointment)) {
            return StepQueue.DONE;
        }
        clear();
        return appointment.step().start();
    }

    private boolean isSetFor(Appointment appointment) {
        return appointment.purpose().equals(purpose);
    }
}
