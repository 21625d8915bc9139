package noughts.server.live;

import static noughts.server.live.async.StepQueue.DONE;

import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import noughts.server.common.Code;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.async.StepQueue;
import noughts.server.store.rows.RowStatus;

/**
 * A durable thing that has sockets or keepers on this node. Whatever its visitors, its timer or other nodes bring is a
 * step of its queue.
 */
final class LiveEntity<S, C> {
    static final long RETRY_MS = 500;
    private static final int MOST_WAITING = 4096;

    private final Runnable onLeave;
    private final StepQueue steps;
    private final Participants<S> participants;
    private final Replica<S> replica;
    private final StepTimer stepTimer;
    private final EntityHandler<S, C> handler;
    private final CommandProcessor<S, C> commands;
    private final Subscriptions<S> subscriptions;

    LiveEntity(Code code, EntityKind<S, C> kind, Node node, Runnable onLeave) {
        this.onLeave = onLeave;
        steps = new StepQueue(node.overflow(), this::afterStep);
        participants = new Participants<>(code, node);
        replica = new Replica<>(code, kind, node.cluster(), steps, participants::allowance, new Teller());
        var context = new EntityContext<>(node, steps, replica, participants);
        stepTimer = context.newAlarm();
        handler = kind.handler(context);
        commands = new CommandProcessor<>(kind, replica, handler);
        subscriptions = new Subscriptions<>(context, handler);
    }

    boolean isSwamped() {
        return steps.waiting() >= MOST_WAITING;
    }

    void add(StepQueue.Step step) {
        steps.add(step);
    }

    /** Adds a step that somebody has asked for, and pays for. */
    void add(Allowance allowance, StepQueue.Step step) {
        steps.add(() -> {
            participants.chargeStepTo(allowance);
            return step.start();
        });
    }

    CommandProcessor<S, C> commands() {
        return commands;
    }

    /** The step for a hello. */
    CompletableFuture<Void> greet(ClientSession session) {
        return session.client()
                .allowance()
                .checkAllowance()
                .thenCompose(allowed -> replica.refresh())
                .thenCompose(fresh -> handler.greet(session))
                .exceptionally(failure -> {
                    session.client().dismiss(replica.takeFailure(failure));
                    return null;
                });
    }

    void recount() {
        steps.run(handler::recount);
    }

    Subscription<S> keep(Allowance allowance, Subscription.Observer<S> observer) {
        var subscription = new Subscription<>(this, allowance, observer, subscriptions.newRetry());
        steps.add(() -> subscriptions.admit(subscription));
        return subscription;
    }

    /** Stores a decision that no visitor asked for, and then lets go. The result is the state after it. */
    CompletableFuture<S> changeAndLeave(Allowance allowance, Decision<S> decision) {
        var result = new CompletableFuture<S>();
        add(
                allowance,
                () -> replica.change(decision).handle((outcome, failure) -> {
                    if (failure == null) {
                        result.complete(replica.state());
                    } else {
                        result.completeExceptionally(replica.takeFailure(failure));
                    }
                    onLeave.run();
                    return null;
                }));
        return result;
    }

    void leave(ClientSession session) {
        steps.add(() -> {
            commands.forget(session);
            return depart(() -> session.admitted, () -> participants.remove(session));
        });
    }

    void release(Subscription<S> subscription) {
        steps.add(() -> {
            subscription.retry.clear();
            return depart(() -> participants.keepers().contains(subscription), () -> participants.remove(subscription));
        });
    }

    private CompletableFuture<Void> depart(BooleanSupplier isAdmitted, Runnable remove) {
        boolean isLast = isAdmitted.getAsBoolean() && participants.size() == 1 && replica.isLoaded();
        return (isLast ? handler.beforeLastLeaves() : DONE).thenRun(() -> {
            if (isAdmitted.getAsBoolean()) {
                remove.run();
                handler.recount();
            }
            onLeave.run();
        });
    }

    /** Another node may have changed it. */
    void refresh() {
        steps.add(this::catchUp);
    }

    /** The row has changed or gone without going through the replica. */
    void reload() {
        steps.add(() -> replica.quietly(replica.reload()));
    }

    void refreshUnlessAt(RowStatus status) {
        steps.add(() -> replica.matches(status) ? DONE : catchUp());
    }

    void doubt() {
        steps.run(replica::doubt);
    }

    private CompletableFuture<Void> catchUp() {
        return participants.isEmpty() ? DONE : replica.quietly(replica.refresh());
    }

    /** The timer follows from the state. */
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
            handler.due().ifPresentOrElse(stepTimer::set, stepTimer::clear);
        }
    }

    private final class Teller implements Replica.Listener<S> {
        @Override
        public void updated(StateUpdate<S> update) {
            handler.tell(update);
            subscriptions.tell(update.after());
            if (update.source() != StateUpdate.Source.OWN_CHANGE) {
                participants.visitors().stream()
                        .filter(session -> session.awaitsState)
                        .forEach(commands::sendState);
            }
        }

        @Override
        public void restored() {
            subscriptions.restored();
            sendAway(Client::startOver);
        }

        @Override
        public void deleted() {
            subscriptions.deleted();
            sendAway(Client::closeForGood);
        }

        private void sendAway(Consumer<Client> close) {
            participants.clear(close);
            handler.dropCaches();
            handler.recount();
        }
    }
}
