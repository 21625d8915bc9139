package noughts.server.live.lobby;

import static noughts.server.live.async.StepQueue.DONE;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import noughts.server.live.EntityContext;
import noughts.server.live.Replica;
import noughts.server.live.ScheduledStep;
import noughts.server.live.allowance.Throttle;
import noughts.server.live.async.Time;
import noughts.server.live.async.WorkerPools;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.input.DueAction;
import org.jspecify.annotations.Nullable;

/** A lobby's bot. It thinks outside the queue during its pause, and its move comes back as a step that quotes its turn. */
final class BotPlayer {
    private static final long RETRY_MS = 500;

    private record Thought(DueAction.BotTurn about, CompletableFuture<DueAction.BotMove> move) {}

    private final LobbyKind kind;
    private final EntityContext<Lobby> context;
    private @Nullable Thought thought;
    /** The thought that has outlasted its pause, and is played as soon as it is done. */
    private @Nullable Thought awaited;

    BotPlayer(LobbyKind kind, EntityContext<Lobby> context) {
        this.kind = kind;
        this.context = context;
    }

    /** Begins to think about this turn if it hasn't yet, and gives the appointment at the end of its pause. */
    Optional<ScheduledStep> appointmentFor(DueAction.BotTurn turn) {
        if (turn.needsSearch() && !maySearch()) {
            rest();
            return Optional.empty();
        }
        Thought current = thought != null && thought.about().equals(turn) ? thought : beginThinking(turn);
        if (current.equals(awaited)) {
            return Optional.empty();
        }
        if (current.move().isCompletedExceptionally()) {
            return Optional.of(new ScheduledStep(current, RETRY_MS, () -> {
                rest();
                return DONE;
            }));
        }
        Throttle throttle = context.participants().allowance().background();
        return Optional.of(new ScheduledStep(turn, kind.delays().botDelayMs(), throttle, () -> playWhenReady(current)));
    }

    /** It isn't the bot's turn, as after a take-back, or there is nobody to play for. */
    void rest() {
        if (thought != null) {
            thought.move().cancel(false);
            thought = null;
        }
    }

    /** A search is dear, so it runs only on the player's own node, or at a room's table while no player is online. */
    private boolean maySearch() {
        return !context.participants().here().online().isEmpty()
                || (context.participants().isKept()
                        && context.replica().elsewhere().online().isEmpty());
    }

    private Thought beginThinking(DueAction.BotTurn turn) {
        rest();
        Lobby lobby = context.replica().state();
        WorkerPools work = kind.workers();
        thought = new Thought(turn, turn.needsSearch() ? search(lobby) : work.submit(() -> lobby.chooseBotMove(1)));
        return thought;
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

    @SuppressWarnings("FutureReturnValueIgnored") // The step that it adds deals with every failure.
    private CompletableFuture<Void> playWhenReady(Thought pending) {
        if (pending.move().isDone()) {
            return play(pending);
        }
        awaited = pending;
        pending.move().whenComplete((move, failure) -> context.steps().add(() -> play(pending)));
        return DONE;
    }

    private CompletableFuture<Void> play(Thought done) {
        if (done.equals(awaited)) {
            awaited = null;
        }
        // Bots move only while somebody is here, or the room keeps this table.
        if (done.move().isCancelled() || context.participants().isEmpty()) {
            return DONE;
        }
        Replica<Lobby> replica = context.replica();
        return replica.quietly(done.move()
                .thenCompose(move -> replica.change(
                        lobby -> lobby.applyDue(move, context.node().now())))
                .thenAccept(outcome -> {
                    if (outcome == Replica.Outcome.STORED) {
                        kind.meters().countMove();
                    }
                }));
    }
}
