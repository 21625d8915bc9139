package noughts.server.live;

import static noughts.server.common.Refusal.Reason.STALE_TURN;
import static noughts.server.live.StepQueue.DONE;

import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import noughts.server.common.Refusal;
import noughts.server.protocol.FromClient;
import noughts.server.protocol.ToClient;

/** Takes one live thing's commands from their frames to their answers. */
final class Commands<S, C> {
    private static final byte[] PONG = ToClient.pong();

    private final Kind<S, C> kind;
    private final Replica<S> replica;
    private final Host<S, C> host;
    private final SharedWrite<S> shared = new SharedWrite<>();

    Commands(Kind<S, C> kind, Replica<S> replica, Host<S, C> host) {
        this.kind = kind;
        this.replica = replica;
        this.host = host;
    }

    /** Reads a frame at once, so that only what is well formed waits in the queue. */
    void receive(Visitor sender, String frame) throws Refusal {
        if (!(kind.read(frame, sender.key()) instanceof FromClient.Message.Request<C> request)) {
            sender.queuePing(() -> pong(sender));
            return;
        }
        C command = request.command();
        Decision<S> early = host.aheadOfTurn(sender, command);
        if (early == null) {
            sender.queueCommand(frame.length(), () -> act(sender, command, UnaryOperator.identity()));
        } else {
            queueShared(sender, command, early, frame.length());
        }
    }

    /** Sends a visitor the state, as soon as that is certain. */
    void sendState(Visitor visitor) {
        visitor.awaitsState = !replica.isLoaded();
        if (visitor.admitted && replica.isLoaded()) {
            host.tellState(visitor);
        }
    }

    void forget(Visitor gone) {
        shared.withdraw(gone);
    }

    private void queueShared(Visitor sender, C command, Decision<S> early, int characters) {
        if (sender.hasNothingWaiting()) {
            shared.offer(sender, early);
        }
        boolean queued = sender.queueCommand(characters, () -> {
            shared.withdraw(sender);
            return act(sender, command, shared::with);
        });
        if (!queued) {
            shared.withdraw(sender);
        }
    }

    private CompletableFuture<Void> pong(Visitor visitor) {
        visitor.client().send(PONG);
        return DONE;
    }

    private CompletableFuture<Void> act(Visitor sender, C command, UnaryOperator<Decision<S>> withOthers) {
        return sender.client()
                .payer()
                .checkAllowance()
                .thenCompose(allowed -> host.apply(sender, command))
                .thenApply(withOthers)
                .thenCompose(decision -> replica.change(state -> {
                    // A command for a timeline that a restore has undone must not land on the new one.
                    STALE_TURN.unless(sender.admitted, "an earlier state has been restored");
                    return decision.of(state);
                }))
                .thenCompose(outcome -> {
                    if (outcome == Replica.Outcome.STORED) {
                        return host.applied(sender, command);
                    }
                    sendState(sender);
                    return DONE;
                })
                .exceptionally(failure -> {
                    refuse(sender, replica.takeFailure(failure));
                    return null;
                });
    }

    private void refuse(Visitor visitor, Refusal refusal) {
        visitor.client().refuse(refusal);
        if (refusal.reason() == Refusal.Reason.UNAVAILABLE) {
            sendState(visitor);
        }
    }
}
