package noughts.server.live;

import java.util.concurrent.CompletableFuture;
import noughts.server.live.async.StepQueue;

/** The runtime's parts that a {@link EntityHandler} works with. */
public record EntityContext<S>(Node node, StepQueue steps, Replica<S> replica, Participants<S> participants) {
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
    public StepTimer newAlarm() {
        return new StepTimer(node.time(), node.timers(), steps);
    }
}
