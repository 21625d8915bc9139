package noughts.server.live;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static noughts.server.live.StepQueue.DONE;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import noughts.server.lobby.Change;
import noughts.server.lobby.Code;
import noughts.server.lobby.Command;
import noughts.server.lobby.Due;
import noughts.server.lobby.Entry.ChatLine;
import noughts.server.lobby.Key;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Presence;
import noughts.server.lobby.Refusal;
import noughts.server.store.Glance;
import noughts.server.store.Stored;
import org.jspecify.annotations.Nullable;

/** This node's copy of a lobby that has sockets here. It decides, stores, and only then tells. */
final class LiveLobby {
    private static final long RETRY_MS = 500;
    private static final int MOST_RACES = 20;
    private static final int MOST_WAITING = 4096;
    private static final long GIVE_WAY_MS = 15;

    private interface Decision {
        Change of(Lobby lobby) throws Refusal;
    }

    private final Code code;
    private final Node node;
    private final Runnable onLeave;
    private final StepQueue steps;
    private final Audience audience;
    private final Alarm alarm;
    private @Nullable Stored stored;
    /** The copy can't be used until it is loaded: there is none yet, or the store has failed since. */
    private boolean inDoubt = true;
    /** The mover has lost time to an outage, and is owed a full turn. */
    private boolean interrupted;
    /** The last step that was already waiting when the latest load began, and so needs no other. */
    private long loadedFor;
    /** Kept only while steps are waiting, so that a crowd shares one read and a quiet lobby holds no chat. */
    private List<ChatLine> chatJustRead = List.of();

    LiveLobby(Code code, Node node, Runnable onLeave) {
        this.code = code;
        this.node = node;
        this.onLeave = onLeave;
        steps = new StepQueue(node.overflow(), this::afterStep);
        audience = new Audience(code, node, steps);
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
                : refreshed().thenCompose(ok -> admit(visitor)).exceptionally(failure -> {
                    visitor.client.dismiss(noted(failure));
                    return false;
                }));
    }

    void leave(Visitor visitor) {
        steps.run(() -> {
            if (visitor.admitted) {
                audience.remove(visitor, lobby());
            }
            onLeave.run();
        });
    }

    /** Another node may have changed the lobby. */
    void refresh() {
        steps.add(this::catchUp);
    }

    void compare(Glance glance) {
        steps.add(() -> stored != null
                        && stored.stamp() == glance.stamp()
                        && audience.elsewhere().equals(glance.elsewhere())
                ? DONE
                : catchUp());
    }

    void interrupt() {
        steps.run(this::doubt);
    }

    /** The step for a visitor's command. */
    CompletableFuture<?> act(Visitor visitor, Command command) {
        // A claim rests on presence, which no compare-and-set guards.
        CompletableFuture<?> ready = command instanceof Command.Claim ? refreshed() : DONE;
        return ready.thenCompose(ok ->
                        attempt(lobby -> lobby.apply(admittedKey(visitor), command, audience.moment()), MOST_RACES))
                .handle((changed, failure) -> {
                    if (failure != null) {
                        Refusal refusal = noted(failure);
                        visitor.awaitsState |= inDoubt;
                        visitor.client.refuse(refusal);
                    } else if (!changed) {
                        audience.sendState(visitor, lobby());
                    } else if (command instanceof Command.Move) {
                        node.moves().increment();
                    }
                    return changed;
                })
                .thenCompose(changed ->
                        command instanceof Command.InTurn || !Boolean.TRUE.equals(changed) ? DONE : giveWay());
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
        Optional<Refusal> barred = audience.bar(visitor, lobby(), audience.elsewhere());
        if (barred.isPresent()) {
            return failedFuture(barred.get());
        }
        // The first state should show the full turn, and not the one that ran out while nobody was here.
        CompletableFuture<?> wound = due().filter(due -> interrupted && due instanceof Due.WindClock)
                .map(this::fire)
                .orElse(DONE);
        return wound.thenCompose(ok -> recentChat()).thenApply(chat -> {
            chatJustRead = chat;
            audience.greet(visitor, lobby(), chat);
            return true;
        });
    }

    private CompletableFuture<List<ChatLine>> recentChat() {
        boolean current = !chatJustRead.isEmpty()
                && chatJustRead.get(chatJustRead.size() - 1).seq() == lobby().chatLines();
        return current ? completedFuture(chatJustRead) : node.store().chat(lobby(), 0);
    }

    /** Stores what the decision gives, and tells whether that was a change. */
    private CompletableFuture<Boolean> attempt(Decision decision, int races) {
        if (inDoubt) {
            return retry(decision, races);
        }
        Stored before = requireNonNull(stored);
        Change change;
        try {
            change = decision.of(before.lobby());
        } catch (Refusal refusal) {
            // A stale copy must not refuse a legal move.
            return isFresh() ? failedFuture(refusal) : retry(decision, races);
        }
        if (change.lobby().equals(before.lobby())) {
            return isFresh() ? completedFuture(false) : retry(decision, races);
        }
        return node.store().save(before, change).thenCompose(saved -> {
            if (saved.isEmpty()) {
                return retry(decision, races);
            }
            adopt(saved.get());
            audience.tell(before.lobby(), lobby(), change.entry() instanceof ChatLine line ? List.of(line) : List.of());
            return DONE;
        });
    }

    private CompletableFuture<Boolean> retry(Decision decision, int races) {
        return races == 0
                ? failedFuture(Refusal.unavailable())
                : reload().thenCompose(ok -> attempt(decision, races - 1));
    }

    private boolean isFresh() {
        return !inDoubt && (!node.cluster().hasPeers() || steps.current() <= loadedFor);
    }

    private CompletableFuture<Boolean> refreshed() {
        return isFresh() ? DONE : reload();
    }

    private CompletableFuture<Boolean> catchUp() {
        return audience.isEmpty() ? DONE : quietly(refreshed());
    }

    private CompletableFuture<Boolean> reload() {
        long waiting = steps.last();
        return node.store().load(code).thenCompose(found -> {
            if (found.isEmpty()) {
                audience.clear(client -> client.dismiss(Refusal.lobbyNotFound()));
                inDoubt = true;
                return failedFuture(Refusal.lobbyNotFound());
            }
            Lobby after = found.get().stored().lobby();
            if (stored != null && !after.follows(lobby())) {
                audience.clear(Client::startOver);
                chatJustRead = List.of();
            }
            Lobby before = audience.isEmpty() ? after : lobby();
            return node.store().chat(after, before.chatLines()).thenApply(chat -> {
                Presence elsewhere = found.get().elsewhere();
                // A clock that is new to this node may still have been wound before the outage.
                boolean afterOutage = inDoubt && interrupted;
                adopt(found.get().stored());
                if (afterOutage) {
                    interrupted = true;
                    audience.forgiveAbsence();
                }
                if (audience.isEmpty()) {
                    // A turn that ran out unnoticed means that the sockets elsewhere are a dead node's.
                    interrupted |=
                            elsewhere.isEmpty() || Objects.equals(after.clock().msLeft(node.now()), 0L);
                }
                inDoubt = false;
                loadedFor = waiting;
                audience.catchUp(before, after, chat, elsewhere);
                return true;
            });
        });
    }

    private void adopt(Stored next) {
        if (stored != null && !lobby().clock().equals(next.lobby().clock())) {
            interrupted = false;
        }
        stored = next;
    }

    private void afterStep() {
        if (steps.backlog() == 0) {
            chatJustRead = List.of();
        }
        arm();
    }

    /** Timers follow from the state. */
    private void arm() {
        if (audience.isEmpty()) {
            alarm.clear();
        } else if (inDoubt) {
            alarm.set(code, RETRY_MS, this::catchUp);
        } else {
            due().ifPresentOrElse(due -> alarm.set(due, delay(due), () -> fire(due)), alarm::clear);
        }
    }

    private Optional<Due> due() {
        return lobby().due(audience.online(), interrupted);
    }

    private long delay(Due due) {
        if (due instanceof Due.Timeout timeout) {
            return timeout.deadline() - node.now();
        }
        return due instanceof Due.BotMove ? node.pace().botDelayMs() : 0;
    }

    private CompletableFuture<Boolean> fire(Due due) {
        Decision ifStillDue =
                lobby -> due().equals(Optional.of(due)) ? lobby.fire(due, node.now()) : new Change(lobby, null);
        return quietly(attempt(ifStillDue, MOST_RACES).thenApply(changed -> {
            if (due instanceof Due.WindClock) {
                interrupted = false;
            } else if (changed && due instanceof Due.BotMove) {
                node.moves().increment();
            }
            return changed;
        }));
    }

    /** For work that nobody asked for, and whose failure only means trying again. */
    private CompletableFuture<Boolean> quietly(CompletableFuture<Boolean> work) {
        return work.exceptionally(failure -> {
            noted(failure);
            return false;
        });
    }

    private Refusal noted(Throwable failure) {
        Refusal refusal = Failures.refusal(failure);
        if (refusal.reason() == Refusal.Reason.UNAVAILABLE) {
            doubt();
        }
        return refusal;
    }

    private void doubt() {
        inDoubt = true;
        interrupted = true;
    }

    private Lobby lobby() {
        return requireNonNull(stored).lobby();
    }
}
