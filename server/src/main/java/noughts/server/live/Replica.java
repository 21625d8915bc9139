package noughts.server.live;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static noughts.server.live.StepQueue.DONE;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import noughts.server.lobby.Change;
import noughts.server.lobby.Code;
import noughts.server.lobby.Due;
import noughts.server.lobby.Entry;
import noughts.server.lobby.Entry.ChatLine;
import noughts.server.lobby.Entry.Declined;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Presence;
import noughts.server.lobby.Refusal;
import noughts.server.store.Glance;
import noughts.server.store.Stored;
import org.jspecify.annotations.Nullable;

/** This node's copy of a lobby. It stores each change, and only then tells the audience. Used only from steps. */
final class Replica {
    private static final int MOST_RACES = 20;

    interface Decision {
        Change of(Lobby lobby) throws Refusal;
    }

    private final Code code;
    private final Node node;
    private final StepQueue steps;
    private final Audience audience;
    private @Nullable Stored stored;
    /** The copy can't be used until it is loaded: there is none yet, or the store has failed since. */
    private boolean inDoubt = true;
    /** The mover has lost time to an outage, and is owed a full turn. */
    private boolean interrupted;
    /** The last step that was already waiting when the latest load began, and so needs no other. */
    private long loadedFor;
    /** Kept only while steps are waiting, so that a crowd shares one read and a quiet lobby holds no chat. */
    private List<ChatLine> chatJustRead = List.of();

    Replica(Code code, Node node, StepQueue steps, Audience audience) {
        this.code = code;
        this.node = node;
        this.steps = steps;
        this.audience = audience;
    }

    boolean isInDoubt() {
        return inDoubt;
    }

    boolean matches(Glance glance) {
        return stored != null
                && stored.stamp() == glance.stamp()
                && audience.elsewhere().equals(glance.elsewhere());
    }

    Optional<Due> due() {
        return lobby().due(audience.online(), interrupted);
    }

    boolean owesFullTurn() {
        return interrupted;
    }

    void gaveFullTurn() {
        interrupted = false;
    }

    CompletableFuture<List<ChatLine>> recentChat() {
        boolean current = !chatJustRead.isEmpty()
                && chatJustRead.get(chatJustRead.size() - 1).seq() == lobby().chatLines();
        return current
                ? completedFuture(chatJustRead)
                : node.store().chat(lobby(), 0).thenApply(chat -> chatJustRead = chat);
    }

    void forgetChat() {
        chatJustRead = List.of();
    }

    /** Stores what the decision gives, and tells whether that was a change. */
    CompletableFuture<Boolean> change(Decision decision) {
        return attempt(decision, MOST_RACES);
    }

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
            audience.tell(before.lobby(), lobby(), change.entry() == null ? List.of() : List.of(change.entry()));
            return DONE;
        });
    }

    private CompletableFuture<Boolean> retry(Decision decision, int races) {
        return races == 0
                ? failedFuture(Refusal.Reason.UNAVAILABLE.because("this lobby is changing too fast; try again"))
                : reload().thenCompose(ok -> attempt(decision, races - 1));
    }

    private boolean isFresh() {
        return !inDoubt && (!node.cluster().hasPeers() || steps.current() <= loadedFor);
    }

    /** Makes sure that the copy is no older than the running step. */
    CompletableFuture<Boolean> refreshed() {
        return isFresh() ? DONE : reload();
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
                forgetChat();
            }
            Lobby before = audience.isEmpty() ? after : lobby();
            return entriesBetween(before, after).thenApply(entries -> {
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
                audience.catchUp(before, after, entries, elsewhere);
                return true;
            });
        });
    }

    /** What the audience must hear of besides the state. */
    private CompletableFuture<List<Entry>> entriesBetween(Lobby before, Lobby after) {
        boolean requestClosed =
                !after.seats().requests().containsAll(before.seats().requests());
        CompletableFuture<List<Declined>> declined =
                requestClosed ? node.store().declined(after, before.version()) : completedFuture(List.of());
        return node.store()
                .chat(after, before.chatLines())
                .thenCombine(
                        declined,
                        (chat, requests) -> Stream.<Entry>concat(chat.stream(), requests.stream())
                                .toList());
    }

    private void adopt(Stored next) {
        if (stored != null && !lobby().clock().equals(next.lobby().clock())) {
            interrupted = false;
        }
        stored = next;
    }

    /** The refusal for a failure. After one of the store, the copy must be loaded again. */
    Refusal noted(Throwable failure) {
        Refusal refusal = Failures.refusal(failure);
        if (refusal.isOutage()) {
            doubt();
        }
        return refusal;
    }

    void doubt() {
        inDoubt = true;
        interrupted = true;
    }

    Lobby lobby() {
        return requireNonNull(stored).lobby();
    }
}
