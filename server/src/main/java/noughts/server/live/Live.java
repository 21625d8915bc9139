package noughts.server.live;

import static noughts.server.live.StepQueue.DONE;

import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import noughts.server.common.Code;
import noughts.server.store.RowStatus;

/**
 * A durable thing that has sockets or keepers on this node. Whatever its visitors, its timer or other nodes bring is a
 * step of its queue.
 */
final class Live<S, C> {
    static final long RETRY_MS = 500;
    private static final int MOST_WAITING = 4096;

    private final Runnable onLeave;
    private final StepQueue steps;
    private final Audience<S> audience;
    private final Replica<S> replica;
    private final Alarm alarm;
    private final Host<S, C> host;
    private final Commands<S, C> commands;
    private final Keepers<S> keepers;

    Live(Code code, Kind<S, C> kind, Node node, Runnable onLeave) {
        this.onLeave = onLeave;
        steps = new StepQueue(node.overflow(), this::afterStep);
        audience = new Audience<>(code, node);
        replica = new Replica<>(code, kind, node.cluster(), steps, audience::payer, new Teller());
        var stage = new Stage<>(node, steps, replica, audience);
        alarm = stage.newAlarm();
        host = kind.host(stage);
        commands = new Commands<>(kind, replica, host);
        keepers = new Keepers<>(stage, host);
    }

    boolean isSwamped() {
        return steps.waiting() >= MOST_WAITING;
    }

    void add(StepQueue.Step step) {
        steps.add(step);
    }

    /** Adds a step that somebody has asked for, and pays for. */
    void add(Payer payer, StepQueue.Step step) {
        steps.add(() -> {
            audience.chargeStepTo(payer);
            return step.start();
        });
    }

    Commands<S, C> commands() {
        return commands;
    }

    /** The step for a hello. */
    CompletableFuture<Void> greet(Visitor visitor) {
        return visitor.client()
                .payer()
                .checkAllowance()
                .thenCompose(allowed -> replica.refresh())
                .thenCompose(fresh -> host.greet(visitor))
                .exceptionally(failure -> {
                    visitor.client().dismiss(replica.takeFailure(failure));
                    return null;
                });
    }

    void recount() {
        steps.run(host::recount);
    }

    Keeper<S> keep(Payer payer, Keeper.Observer<S> observer) {
        var keeper = new Keeper<>(this, payer, observer, keepers.newRetry());
        steps.add(() -> keepers.admit(keeper));
        return keeper;
    }

    /** Stores a decision that no visitor asked for, and then lets go. The result is the state after it. */
    CompletableFuture<S> changeAndLeave(Payer payer, Decision<S> decision) {
        var result = new CompletableFuture<S>();
        add(
                payer,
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

    void leave(Visitor visitor) {
        steps.add(() -> {
            commands.forget(visitor);
            return depart(() -> visitor.admitted, () -> audience.remove(visitor));
        });
    }

    void release(Keeper<S> keeper) {
        steps.add(() -> {
            keeper.retry.clear();
            return depart(() -> audience.keepers().contains(keeper), () -> audience.remove(keeper));
        });
    }

    private CompletableFuture<Void> depart(BooleanSupplier isAdmitted, Runnable remove) {
        boolean isLast = isAdmitted.getAsBoolean() && audience.size() == 1 && replica.isLoaded();
        return (isLast ? host.beforeLastLeaves() : DONE).thenRun(() -> {
            if (isAdmitted.getAsBoolean()) {
                remove.run();
                host.recount();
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
        return audience.isEmpty() ? DONE : replica.quietly(replica.refresh());
    }

    /** The timer follows from the state. */
    private void afterStep() {
        audience.chargeStepTo(null);
        if (steps.waiting() == 0) {
            host.dropCaches();
        }
        if (audience.isEmpty()) {
            alarm.clear();
        } else if (!replica.isLoaded()) {
            alarm.set(new Appointment(replica, RETRY_MS, this::catchUp));
        } else {
            host.due().ifPresentOrElse(alarm::set, alarm::clear);
        }
    }

    private final class Teller implements Replica.Listener<S> {
        @Override
        public void updated(Update<S> update) {
            host.tell(update);
            keepers.tell(update.after());
            if (update.source() != Update.Source.OWN_CHANGE) {
                audience.visitors().stream()
                        .filter(visitor -> visitor.awaitsState)
                        .forEach(commands::sendState);
            }
        }

        @Override
        public void restored() {
            keepers.restored();
            sendAway(Client::startOver);
        }

        @Override
        public void deleted() {
            keepers.deleted();
            sendAway(Client::closeForGood);
        }

        private void sendAway(Consumer<Client> close) {
            audience.clear(close);
            host.dropCaches();
            host.recount();
        }
    }
}
