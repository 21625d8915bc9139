package noughts.server.live.lobby;

import static noughts.server.live.StepQueue.DONE;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import noughts.server.live.Appointment;
import noughts.server.live.Replica;
import noughts.server.live.SlowWork;
import noughts.server.live.Stage;
import noughts.server.live.Throttle;
import noughts.server.live.Time;
import noughts.server.lobby.Due;
import noughts.server.lobby.Lobby;
import org.jspecify.annotations.Nullable;

/** A lobby's bot. It thinks outside the queue during its pause, and its move comes back as a step that quotes its turn. */
final class BotPlayer {
    private static final long RETRY_MS = 500;

    private record Thought(Due.BotToThink about, CompletableFuture<Due.BotMove> move) {}

    private final LobbyKind kind;
    private final Stage<Lobby> stage;
    private @Nullable Thought thought;
    /** The thought that has outlasted its pause, and is played as soon as it is done. */
    private @Nullable Thought awaited;

    BotPlayer(LobbyKind kind, Stage<Lobby> stage) {
        this.kind = kind;
        this.stage = stage;
    }

    /** Begins to think about this turn if it hasn't yet, and gives the appointment at the end of its pause. */
    Optional<Appointment> appointmentFor(Due.BotToThink turn) {
        if (turn.needsSearch() && !maySearch()) {
            rest();
            return Optional.empty();
        }
        Thought current = thought != null && thought.about().equals(turn) ? thought : beginThinking(turn);
        if (current.equals(awaited)) {
            return Optional.empty();
        }
        if (current.move().isCompletedExceptionally()) {
            return Optional.of(new Appointment(current, RETRY_MS, () -> {
                rest();
                return DONE;
            }));
        }
        Throttle throttle = stage.audience().payer().background();
        return Optional.of(new Appointment(turn, kind.pace().botDelayMs(), throttle, () -> playWhenReady(current)));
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
        return !stage.audience().here().online().isEmpty()
                || (stage.audience().isKept()
                        && stage.replica().elsewhere().online().isEmpty());
    }

    private Thought beginThinking(Due.BotToThink turn) {
        rest();
        Lobby lobby = stage.replica().state();
        SlowWork work = kind.slowWork();
        thought = new Thought(turn, turn.needsSearch() ? search(lobby) : work.submit(() -> lobby.think(1)));
        return thought;
    }

    private CompletableFuture<Due.BotMove> search(Lobby lobby) {
        stage.audience().payer().chargeComputation();
        Time time = stage.node().time();
        long askedAt = time.now();
        return kind.slowWork().search(effort -> {
            kind.meters().timeBotQueue(time.now() - askedAt);
            return lobby.think(effort);
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The step that it adds deals with every failure.
    private CompletableFuture<Void> playWhenReady(Thought pending) {
        if (pending.move().isDone()) {
            return play(pending);
        }
        awaited = pending;
        pending.move().whenComplete((move, failure) -> stage.steps().add(() -> play(pending)));
        return DONE;
    }

    private CompletableFuture<Void> play(Thought done) {
        if (done.equals(awaited)) {
            awaited = null;
        }
        // Bots move only while somebody is here, or the room keeps this table.
        if (done.move().isCancelled() || stage.audience().isEmpty()) {
            return DONE;
        }
        Replica<Lobby> replica = stage.replica();
        return replica.quietly(done.move()
                .thenCompose(move ->
                        replica.change(lobby -> lobby.fire(move, stage.node().now())))
                .thenAccept(outcome -> {
                    if (outcome == Replica.Outcome.STORED) {
                        kind.meters().countMove();
                    }
                }));
    }
}
