package noughts.server.live.lobby;

import static noughts.server.live.async.StepQueue.DONE;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import noughts.server.live.EntityContext;
import noughts.server.live.Replica;
import noughts.server.live.StepTimer.ScheduledStep;
import noughts.server.live.allowance.Throttle;
import noughts.server.live.async.Time;
import noughts.server.live.async.WorkerPools;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.input.DueAction;
import org.jspecify.annotations.Nullable;

/** A lobby's bot. It chooses a move on a worker thread during its pause, and plays it unless the turn has changed. */
final class BotPlayer {
    private static final long RETRY_MS = 500;

    private record PendingMove(DueAction.BotTurn turn, CompletableFuture<DueAction.BotMove> move) {}

    private final LobbyKind kind;
    private final EntityContext<Lobby> context;
    private @Nullable PendingMove pendingMove;
    /** A move that wasn't ready when the pause ended, and is played as soon as it is. */
    private @Nullable PendingMove overdue;

    BotPlayer(LobbyKind kind, EntityContext<Lobby> context) {
        this.kind = kind;
        this.context = context;
    }

    /** Starts choosing a move for this turn if it hasn't yet, and gives the step for the end of its pause. */
    Optional<ScheduledStep> scheduleMove(DueAction.BotTurn turn) {
        if (turn.needsSearch() && !maySearch()) {
            cancel();
            return Optional.empty();
        }
        PendingMove current =
                pendingMove != null && pendingMove.turn().equals(turn) ? pendingMove : beginThinking(turn);
        if (current.equals(overdue)) {
            return Optional.empty();
        }
        if (current.move().isCompletedExceptionally()) {
            return Optional.of(new ScheduledStep(current, RETRY_MS, () -> {
                cancel();
                return DONE;
            }));
        }
        Throttle throttle = context.participants().allowance().background();
        return Optional.of(new ScheduledStep(turn, kind.delays().botDelayMs(), throttle, () -> playWhenReady(current)));
    }

    /** For when it is no longer the bot's turn, as after a take-back, or the lobby has no participants. */
    void cancel() {
        if (pendingMove != null) {
            pendingMove.move().cancel(false);
            pendingMove = null;
        }
    }

    /** A search is costly, so it runs only on the player's own node, or at a room's table while no player is online. */
    private boolean maySearch() {
        return !context.participants().here().online().isEmpty()
                || (context.participants().hasSubscriptions()
                        && context.replica().elsewhere().online().isEmpty());
    }

    private PendingMove beginThinking(DueAction.BotTurn turn) {
        cancel();
        Lobby lobby = context.replica().state();
        WorkerPools work = kind.workers();
        pendingMove =
                new PendingMove(turn, turn.needsSearch() ? search(lobby) : work.submit(() -> lobby.chooseBotMove(1)));
        return pendingMove;
    }

    private CompletableFuture<DueAction.BotMove> search(Lobby lobby) {
        context.participants().allowance().chargeComputation();
        Time time = context.node().time();
        long askedAt = time.now();
        return kind.workers().search(effort -> {
            kind.meters().timeBotQueue(time.now() - askedAt);
            return lobby.chooseBotMove(effort);
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    // The step that it adds deals with every failure.
    private CompletableFuture<Void> playWhenReady(PendingMove pending) {
        if (pending.move().isDone()) {
            return play(pending);
        }
        overdue = pending;
        pending.move().whenComplete((move, failure) -> context.steps().add(() -> play(pending)));
        return DONE;
    }

    private CompletableFuture<Void> play(PendingMove done) {
        if (done.equals(overdue)) {
            overdue = null;
        }
        // Bots move only while the lobby has a session or a subscription here.
        if (done.move().isCancelled() || context.participants().isEmpty()) {
            return DONE;
        }
        Replica<Lobby> replica = context.replica();
        return replica.ignoreFailure(done.move()
                .thenCompose(move -> replica.change(
                        lobby -> lobby.applyDue(move, context.node().now())))
                .thenAccept(outcome -> {
                    if (outcome == Replica.Outcome.STORED) {
                        kind.meters().countMove();
                    }
                }));
    }
}
