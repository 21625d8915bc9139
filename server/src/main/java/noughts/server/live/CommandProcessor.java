package noughts.server.live;

import static noughts.server.common.Refusal.Reason.STALE_TURN;
import static noughts.server.live.async.StepQueue.DONE;

import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import noughts.server.common.Refusal;
import noughts.server.live.Replica.Decision;
import noughts.server.protocol.FromClient;
import noughts.server.protocol.ToClient;

/** Parses one live entity's commands, stores what they change, and answers them. */
final class CommandProcessor<S, C> {
    private static final byte[] PONG = ToClient.pong();

    private final EntityKind<S, C> kind;
    private final Replica<S> replica;
    private final EntityHandler<S, C> handler;
    private final SharedWrite<S> shared = new SharedWrite<>();

    CommandProcessor(EntityKind<S, C> kind, Replica<S> replica, EntityHandler<S, C> handler) {
        this.kind = kind;
        this.replica = replica;
        this.handler = handler;
    }

    /** Reads a frame at once, so that only what is well formed waits in the queue. */
    void receive(ClientSession sender, String frame) throws Refusal {
        if (!(kind.read(frame, sender.key()) instanceof FromClient.Message.Request<C> request)) {
            sender.queuePing(() -> pong(sender));
            return;
        }
        C command = request.command();
        Decision<S> early = handler.decideEarly(sender, command);
        if (early == null) {
            sender.queueCommand(frame.length(), () -> execute(sender, command, UnaryOperator.identity()));
        } else {
            queueShared(sender, command, early, frame.length());
        }
    }

    /** Sends a session the state now or, if the replica is in doubt, after the next load. */
    void sendState(ClientSession session) {
        session.awaitsState = !replica.isLoaded();
        if (session.admitted && replica.isLoaded()) {
            handler.sendState(session);
        }
    }

    void discardEarlyDecision(ClientSession session) {
        shared.withdraw(session);
    }

    private void queueShared(ClientSession sender, C command, Decision<S> early, int characters) {
        if (sender.hasNothingWaiting()) {
            shared.offer(sender, early);
        }
        boolean queued = sender.queueCommand(characters, () -> {
            shared.withdraw(sender);
            return execute(sender, command, shared::with);
        });
        if (!queued) {
            shared.withdraw(sender);
        }
    }

    private CompletableFuture<Void> pong(ClientSession session) {
        session.client().send(PONG);
        return DONE;
    }

    private CompletableFuture<Void> execute(ClientSession sender, C command, UnaryOperator<Decision<S>> withOthers) {
        return sender.client()
                .allowance()
                .checkAllowance()
                .thenCompose(allowed -> handler.decide(sender, command))
                .thenApply(withOthers)
                .thenCompose(decision -> replica.change(state -> {
                    // A command that was sent before a restore must not be applied to the restored state.
                    STALE_TURN.unless(sender.admitted, "an earlier state has been restored");
                    return decision.of(state);
                }))
                .thenCompose(outcome -> {
                    if (outcome == Replica.Outcome.STORED) {
                        return handler.afterStored(sender, command);
                    }
                    sendState(sender);
                    return DONE;
                })
                .exceptionally(failure -> {
                    refuse(sender, replica.takeFailure(failure));
                    return null;
                });
    }

    private void refuse(ClientSession session, Refusal refusal) {
        session.client().refuse(refusal);
        if (refusal.reason() == Refusal.Reason.UNAVAILABLE) {
            sendState(session);
        }
    }
}
