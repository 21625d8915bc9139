package noughts.server.live;

import org.jspecify.annotations.Nullable;

/** At most one timer, whose ringing is a step of its lobby. Used only from that lobby's steps. */
final class Alarm {
    private final Node node;
    private final StepQueue steps;
    private @Nullable Object purpose;
    private Time.@Nullable Timer timer;

    Alarm(Node node, StepQueue steps) {
        this.node = node;
        this.steps = steps;
    }

    /** Setting it again for an equal purpose leaves it running, so that other changes don't put it off. */
    void set(Object wanted, long ms, StepQueue.Step step) {
        if (wanted.equals(purpose)) {
            return;
        }
        clear();
        purpose = wanted;
        node.timers().incrementAndGet();
        Runnable ring = () -> steps.add(() -> {
            if (!wanted.equals(purpose)) {
                return StepQueue.DONE;
            }
            clear();
            return step.start();
        });
        if (ms <= 0) {
            ring.run();
        } else {
            timer = node.time().after(ms, ring);
        }
    }

    void clear() {
        if (timer != null) {
            timer.cancel();
            timer = null;
        }
        if (purpose != null) {
            purpose = null;
            node.timers().decrementAndGet();
        }
    }
}
