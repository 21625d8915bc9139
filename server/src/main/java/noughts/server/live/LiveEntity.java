package noughts.server.live;

import static noughts.server.live.async.StepQueue.DONE;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import noughts.server.common.Code;
import noughts.server.common.Notice;
import noughts.server.common.Presence;
import noughts.server.live.Replica.Decision;
import noughts.server.live.Replica.StateUpdate;
import noughts.server.live.StepTimer.ScheduledStep;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.async.StepQueue;
import noughts.server.store.rows.Row.RowStatus;

/** An entity that this node has in memory. Commands, timers and other nodes' changes all run as steps of its queue. */
final class LiveEntity<S, C> {
    static final long RETRY_MS = 500;
    private static final int MOST_WAITING = 4096;

    private final Runnable releaseHold;
    private final StepQueue steps;
    private final Participants<S> participants;
    private final Replica<S> replica;
    private final StepTimer stepTimer;
    private final EntityHandler<S, C> handler;
    private final CommandProcessor<S, C> commands;
    private final Subscriptions<S> subscriptions;

    LiveEntity(Code code, EntityKind<S, C> kind, Node node, Runnable releaseHold) {
        this.releaseHold = releaseHold;
        steps = new StepQueue(node.overflow(), this::afterStep);
        participants = new Participants<>(code, node);
        replica = new Replica<>(code, kind, node.cluster(), steps, participants::allowance, new ReplicaListener());
        var context = new EntityContext<>(node, steps, replica, participants);
        stepTimer = context.newTimer();
        handler = kind.handler(context);
        commands = new CommandProcessor<>(kind, replica, handler);
        subscriptions = new Subscriptions<>(context, handler);
    }

    boolean isQueueFull() {
        return steps.waiting() >= MOST_WAITING;
    }

    void add(StepQueue.Step step) {
        steps.add(step);
    }

    /** Adds a step whose loads and writes are charged to this allowance. */
    void add(Allowance allowance, StepQueue.Step step) {
        steps.add(() -> {
            participants.chargeStepTo(allowance);
            return step.start();
        });
    }

    Presence presenceHere() {
        return participants.here();
    }

    CommandProcessor<S, C> commands() {
        return commands;
    }

    /** The step for a hello. */
    CompletableFuture<Void> admit(ClientSession session) {
        return session.client()
                .allowance()
                .checkAllowance()
                .thenCompose(allowed -> replica.ensureFresh())
                .thenCompose(fresh -> handler.admit(session))
                .exceptionally(failure -> {
                    session.client().dismiss(replica.takeFailure(failure));
                    return null;
                });
    }

    void recount() {
        steps.run(handler::onParticipantsChanged);
    }

    Subscription<S> subscribe(Allowance allowance, Subscription.Observer<S> observer) {
        var subscription = new Subscription<>(this, allowance, observer, subscriptions.newRetry());
        steps.add(() -> subscriptions.admit(subscription));
        return subscription;
    }

    /** Stores a decision that came from no session, and releases the caller's hold. The result is the new state. */
    CompletableFuture<S> changeAndRelease(Allowance allowance, Decision<S> decision) {
        var result = new CompletableFuture<S>();
        add(
                allowance,
                () -> replica.change(decision).handle((outcome, failure) -> {
                    if (failure == null) {
                        result.complete(replica.state());
                    } else {
                        result.completeExceptionally(replica.takeFailure(failure));
                    }
                    releaseHold.run();
                    return null;
                }));
        return result;
    }

    void leave(ClientSession session) {
        steps.add(() -> {
            commands.discardEarlyDecision(session);
            return removeParticipant(() -> session.admitted, () -> participants.remove(session));
        });
    }

    void release(Subscription<S> subscription) {
        steps.add(() -> {
            subscription.retry.clear();
            return removeParticipant(
                    () -> participants.subscriptions().contains(subscription), () -> participants.remove(subscription));
        });
    }

    private CompletableFuture<Void> removeParticipant(BooleanSupplier isAdmitted, Runnable remove) {
        boolean isLast = isAdmitted.getAsBoolean() && participants.size() == 1 && replica.isLoaded();
        return (isLast ? handler.beforeLastLeaves() : DONE).thenRun(() -> {
            if (isAdmitted.getAsBoolean()) {
                remove.run();
                handler.onParticipantsChanged();
            }
            releaseHold.run();
        });
    }

    /** Another node may have changed it. */
    void refresh() {
        steps.add(this::catchUp);
    }

    /** The row has changed or gone without going through the replica. */
    void reload() {
        steps.add(() -> replica.ignoreFailure(replica.reload()));
    }

    void refreshUnlessAt(RowStatus status) {
        steps.add(() -> replica.matches(status) ? DONE : catchUp());
    }

    void markInDoubt() {
        steps.run(replica::markInDoubt);
    }

    private CompletableFuture<Void> catchUp() {
        return participants.isEmpty() ? DONE : replica.ignoreFailure(replica.ensureFresh());
    }

    /** Sets the timer from the current state, so that no step has to remember to. */
    private void afterStep() {
        participants.chargeStepTo(null);
        if (steps.waiting() == 0) {
            handler.dropCaches();
        }
        if (participants.isEmpty()) {
            stepTimer.clear();
        } else if (!replica.isLoaded()) {
            stepTimer.set(new ScheduledStep(replica, RETRY_MS, this::catchUp));
        } else {
            handler.planNextStep().ifPresentOrElse(stepTimer::set, stepTimer::clear);
        }
    }

    private final class ReplicaListener implements Replica.Listener<S> {
        @Override
        public List<Notice> noticesFor(S before, S after) {
            return handler.noticesFor(before, after);
        }

        @Override
        public void updated(StateUpdate<S> update) {
            handler.onUpdate(update);
            subscriptions.publish(update.after());
            if (update.source() != StateUpdate.Source.OWN_CHANGE) {
                participants.sessions().stream()
                        .filter(session -> session.awaitsState)
                        .forEach(commands::sendState);
            }
        }

        @Override
        public void restored() {
            subscriptions.restored();
            closeSessions(Client::closeToReconnect);
        }

        @Override
        public void deleted() {
            subscriptions.deleted();
            closeSessions(Client::closeAsDeleted);
        }

        private void closeSessions(Consumer<Client> close) {
            participants.clear(close);
            handler.dropCaches();
            handler.onParticipantsChanged();
        }
    }
}
