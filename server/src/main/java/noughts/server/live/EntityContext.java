package noughts.server.live;

import java.util.concurrent.CompletableFuture;
import noughts.server.live.async.StepQueue;

/** The parts of the runtime that an {@link EntityHandler} works with. */
public record EntityContext<S>(Node node, StepQueue steps, Replica<S> replica, Participants<S> participants) {
    private static final long PAUSE_MS = 15;

    public boolean hasPeers() {
        return node.cluster().hasPeers();
    }

    /** A pause for the end of a step. Without it, back-to-back writes here would win every race against other nodes. */
    public CompletableFuture<Void> pauseForOtherNodes() {
        if (!hasPeers() || steps.waiting() == 0) {
            return StepQueue.DONE;
        }
        var pause = new CompletableFuture<Void>();
        node.time().after(PAUSE_MS, () -> pause.complete(null));
        return pause;
    }

    /** An extra timer, besides the one for {@link EntityHandler#nextStep}. */
    public StepTimer newTimer() {
        return new StepTimer(node.time(), node.timers(), steps);
    }
}
