package noughts.server.live;

import static java.util.concurrent.CompletableFuture.failedFuture;
import static noughts.server.live.StepQueue.DONE;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import noughts.server.lobby.Change;
import noughts.server.lobby.Code;
import noughts.server.lobby.Command;
import noughts.server.lobby.Due;
import noughts.server.lobby.Key;
import noughts.server.lobby.Refusal;
import noughts.server.store.Glance;
import org.jspecify.annotations.Nullable;

/** A lobby that has sockets on this node: what its visitors and timers ask for, as steps of its queue. */
final class LiveLobby {
    private static final long RETRY_MS = 500;
    private static final int MOST_WAITING = 4096;
    private static final long GIVE_WAY_MS = 15;

    private final Code code;
    private final Node node;
    private final Runnable onLeave;
    private final StepQueue steps;
    private final Audience audience;
    private final Replica replica;
    private final Alarm alarm;

    LiveLobby(Code code, Node node, Runnable onLeave) {
        this.code = code;
        this.node = node;
        this.onLeave = onLeave;
        steps = new StepQueue(node.overflow(), this::afterStep);
        audience = new Audience(code, node, steps);
        replica = new Replica(code, node, steps, audience);
        alarm = new Alarm(node, steps);
    }

    boolean isSwamped() {
        return steps.backlog() >= MOST_WAITING;
    }

    void add(StepQueue.Step step) {
        steps.add(step);
    }

    void arrive(Visitor visitor) {
        steps.add(() -> visitor.cameAndWent()
                ? DONE
                : replica.refreshed().thenCompose(ok -> admit(visitor)).exceptionally(failure -> {
                    visitor.client.dismiss(replica.noted(failure));
                    return false;
                }));
    }

    void leave(Visitor visitor) {
        steps.run(() -> {
            if (visitor.admitted) {
                audience.remove(visitor, replica.lobby());
            }
            onLeave.run();
        });
    }

    /** Another node may have changed the lobby. */
    void refresh() {
        steps.add(this::catchUp);
    }

    void compare(Glance glance) {
        steps.add(() -> replica.matches(glance) ? DONE : catchUp());
    }

    void interrupt() {
        steps.run(replica::doubt);
    }

    /** The step for a visitor's command. */
    CompletableFuture<?> act(Visitor visitor, Command command) {
        // A claim rests on presence, which no compare-and-set guards.
        CompletableFuture<?> ready = command instanceof Command.Claim ? replica.refreshed() : DONE;
        return ready.thenCompose(
                        ok -> replica.change(lobby -> lobby.apply(admittedKey(visitor), command, audience.moment())))
                .handle((changed, failure) -> {
                    if (failure != null) {
                        Refusal refusal = replica.noted(failure);
                        visitor.awaitsState |= replica.isInDoubt();
                        visitor.client.refuse(refusal);
                    } else if (!changed) {
                        audience.sendState(visitor, replica.lobby());
                    } else if (command instanceof Command.Move) {
                        node.moves().increment();
                    }
                    return failure == null && changed;
                })
                .thenCompose(changed -> command instanceof Command.InTurn || !changed ? DONE : giveWay());
    }

    /** Chat stored back to back on this node would win every race against a move on another. */
    private CompletableFuture<Boolean> giveWay() {
        if (!node.cluster().hasPeers() || steps.backlog() == 0) {
            return DONE;
        }
        var pause = new CompletableFuture<Boolean>();
        node.time().after(GIVE_WAY_MS, () -> pause.complete(true));
        return pause;
    }

    /** A reload can find the database restored, and a command for the lost timeline must not land on the new one. */
    private static @Nullable Key admittedKey(Visitor visitor) throws Refusal {
        Refusal.Reason.STALE_TURN.unless(visitor.admitted, "the lobby has been restored from an earlier state");
        return visitor.key;
    }

    private CompletableFuture<Boolean> admit(Visitor visitor) {
        Optional<Refusal> barred = audience.bar(visitor, replica.lobby(), audience.elsewhere());
        if (barred.isPresent()) {
            return failedFuture(barred.get());
        }
        // The first state should show the full turn, and not the one that ran out while nobody was here.
        CompletableFuture<?> wound = replica.due()
                .filter(due -> replica.owesFullTurn() && due instanceof Due.WindClock)
                .map(this::fire)
                .orElse(DONE);
        return wound.thenCompose(ok -> replica.recentChat()).thenApply(chat -> {
            audience.greet(visitor, replica.lobby(), chat);
            return true;
        });
    }

    private CompletableFuture<Boolean> catchUp() {
        return audience.isEmpty() ? DONE : quietly(replica.refreshed());
    }

    private void afterStep() {
        if (steps.backlog() == 0) {
            replica.forgetChat();
        }
        arm();
    }

    /** Timers follow from the state. */
    private void arm() {
        if (audience.isEmpty()) {
            alarm.clear();
        } else if (replica.isInDoubt()) {
            alarm.set(code, RETRY_MS, this::catchUp);
        } else {
            replica.due().ifPresentOrElse(due -> alarm.set(due, delay(due), () -> fire(due)), alarm::clear);
        }
    }

    private long delay(Due due) {
        if (due instanceof Due.Timeout timeout) {
            return timeout.deadline() - node.now();
        }
        return due instanceof Due.BotMove ? node.pace().botDelayMs() : 0;
    }

    private CompletableFuture<Boolean> fire(Due due) {
        Replica.Decision ifStillDue =
                lobby -> replica.due().equals(Optional.of(due)) ? lobby.fire(due, node.now()) : new Change(lobby, null);
        return quietly(replica.change(ifStillDue).thenApply(changed -> {
            if (due instanceof Due.WindClock) {
                replica.gaveFullTurn();
            } else if (changed && due instanceof Due.BotMove) {
                node.moves().increment();
            }
            return changed;
        }));
    }

    /** For work that nobody asked for, and whose failure only means trying again. */
    private CompletableFuture<Boolean> quietly(CompletableFuture<Boolean> work) {
        return work.exceptionally(failure -> {
            replica.noted(failure);
            return false;
        });
    }
}
