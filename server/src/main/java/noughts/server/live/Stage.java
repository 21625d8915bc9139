package noughts.server.live;

import java.util.concurrent.CompletableFuture;

/** The runtime's parts that a {@link Host} works with. */
public record Stage<S>(Node node, StepQueue steps, Replica<S> replica, Audience<S> audience) {
    private static final long GIVE_WAY_MS = 15;

    /** A pause for the end of a step, since writes stored back to back here would win every race against another node. */
    public CompletableFuture<Void> giveWay() {
        if (!node.cluster().hasPeers() || steps.waiting() == 0) {
            return StepQueue.DONE;
        }
        var pause = new CompletableFuture<Void>();
        node.time().after(GIVE_WAY_MS, () -> pause.complete(null));
        return pause;
    }

    /** A timer of the host's own, besides the one for what is due. */
    public Alarm newAlarm() {
        return new Alarm(node.time(), node.timers(), steps);
    }
}
