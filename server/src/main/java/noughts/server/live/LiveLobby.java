package noughts.server.live;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static noughts.server.live.StepQueue.DONE;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import noughts.engine.Mark;
import noughts.server.lobby.Change;
import noughts.server.lobby.Code;
import noughts.server.lobby.Command;
import noughts.server.lobby.Due;
import noughts.server.lobby.Entry.Declined;
import noughts.server.lobby.Key;
import noughts.server.lobby.Phase;
import noughts.server.lobby.Refusal;
import noughts.server.store.Glance;
import org.jspecify.annotations.Nullable;

/** A lobby that has sockets on this node: what its visitors and timers ask for, as steps of its queue. */
final class LiveLobby {
    private static final long RETRY_MS = 500;
    private static final int MOST_WAITING = 4096;
    private static final long GIVE_WAY_MS = 15;
    private static final CompletableFuture<List<Declined>> NONE_DECLINED = completedFuture(List.of());

    private final Code code;
    private final Node node;
    private final Runnable onLeave;
    private final StepQueue steps;
    private final Audience audience;
    private final Replica replica;
    private final Alarm alarm;
    private volatile boolean playing;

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

    boolean isPlaying() {
        return playing;
    }

    /** The step for a visitor's hello. */
    CompletableFuture<?> arrive(Visitor visitor) {
        return visitor.cameAndWent()
                ? DONE
                : replica.refreshed().thenCompose(ok -> admit(visitor)).exceptionally(failure -> {
                    visitor.client.dismiss(replica.noted(failure));
                    return false;
                });
    }

    void recount(Visitor visitor) {
        steps.run(() -> {
            if (visitor.admitted) {
                audience.recount(replica.lobby());
            }
        });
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
        return gather(command)
                .thenCompose(declined ->
                        replica.change(lobby -> lobby.apply(admittedKey(visitor), command, audience.moment(declined))))
                .handle((changed, failure) -> {
                    if (failure != null) {
                        refuse(visitor, replica.noted(failure));
                    } else if (!changed) {
                        audience.sendState(visitor, replica.lobby());
                    } else if (command instanceof Command.Move) {
                        node.moves().increment();
                    }
                    return failure == null && changed;
                })
                .thenCompose(changed -> command instanceof Command.InTurn || !changed ? DONE : giveWay());
    }

    /** Sends a visitor who was told {@code unavailable} the state, as soon as that is certain. */
    void settle(Visitor visitor) {
        if (replica.isInDoubt()) {
            visitor.awaitsState = true;
        } else if (visitor.admitted) {
            audience.sendState(visitor, replica.lobby());
        }
    }

    private void refuse(Visitor visitor, Refusal refusal) {
        visitor.client.refuse(refusal);
        if (refusal.reason() == Refusal.Reason.UNAVAILABLE) {
            settle(visitor);
        }
    }

    /** Reads what a command rests on that no compare-and-set guards: presence, and the requests declined lately. */
    private CompletableFuture<List<Declined>> gather(Command command) {
        if (command instanceof Command.AskSeat) {
            return replica.refreshed().thenCompose(ok -> node.store().declined(replica.lobby(), 0));
        }
        boolean restsOnPresence = command instanceof Command.Claim || command instanceof Command.GrantSeat;
        return restsOnPresence ? replica.refreshed().thenApply(ok -> List.of()) : NONE_DECLINED;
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
        return lapseRequestsFor(visitor)
                .thenCompose(ok -> giveFullTurnIfOwed())
                .thenCompose(ok -> replica.recentChat())
                .thenApply(chat -> {
                    audience.greet(visitor, replica.lobby(), chat);
                    return true;
                });
    }

    /** This comes before the greeting, so that no node can give away a seat whose owner has been let back in. */
    private CompletableFuture<Boolean> lapseRequestsFor(Visitor visitor) {
        Set<Mark> back = replica.lobby().seats().heldBy(visitor.key);
        if (replica.lobby().lapseDue(back).isEmpty()) {
            return DONE;
        }
        return quietly(replica.change(lobby ->
                lobby.lapseDue(back).map(due -> lobby.fire(due, node.now())).orElse(new Change(lobby, null))));
    }

    /** The first state should show the full turn, and not the one that ran out while nobody was here. */
    private CompletableFuture<Boolean> giveFullTurnIfOwed() {
        return replica.due()
                .filter(due -> replica.owesFullTurn() && due instanceof Due.WindClock)
                .map(this::fire)
                .orElse(DONE);
    }

    private CompletableFuture<Boolean> catchUp() {
        return audience.isEmpty() ? DONE : quietly(replica.refreshed());
    }

    private void afterStep() {
        if (steps.backlog() == 0) {
            replica.forgetChat();
        }
        playing = !audience.isEmpty() && replica.lobby().phase() == Phase.PLAYING;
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
