package noughts.server.live.lobby;

import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import noughts.engine.Coach;
import noughts.engine.Format;
import noughts.engine.Mark;
import noughts.engine.Round;
import noughts.engine.Variant;
import noughts.server.live.async.StepQueue;
import noughts.server.live.async.WorkerPools;

/** Solves each variant on a worker thread. The engine would otherwise do it on the first thread that needs it. */
public final class SolverWarmUp {
    private final WorkerPools workers;
    private final Map<Variant, CompletableFuture<Void>> solving = new EnumMap<>(Variant.class);

    SolverWarmUp(WorkerPools workers) {
        this.workers = workers;
    }

    /** Completes once the coach's answers for this game are only look-ups, or at once if it isn't solved. */
    public synchronized CompletableFuture<Void> solve(Variant variant) {
        if (!variant.isSolved()) {
            return StepQueue.DONE.copy();
        }
        CompletableFuture<Void> solved = solving.get(variant);
        if (solved == null || solved.isCompletedExceptionally()) {
            solved = workers.submit(() -> Coach.value(Round.start(variant, Mark.X)))
                    .thenAccept(value -> {});
            solving.put(variant, solved);
        }
        // A copy, since a request that ends early cancels what it waits for.
        return solved.copy();
    }

    /** The same for every game that a match in this format can come to. */
    CompletableFuture<Void> solveAll(Format format) {
        CompletableFuture<Void> own = solve(format.variant());
        return format.tiebreak() ? own.thenCompose(solved -> solve(Variant.VANISHING)) : own;
    }
}
