package noughts.server.live.lobby;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static noughts.server.live.async.StepQueue.DONE;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import noughts.engine.Mark;
import noughts.server.common.Refusal;
import noughts.server.live.ClientSession;
import noughts.server.live.EntityContext;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.state.LobbyEntry.ChatMessage;

/** Decides whether a session may enter a lobby, and stores what its arrival changes. */
final class LobbyAdmission {
    private static final int MOST_WATCHERS = 1000;

    private final LobbyKind kind;
    private final EntityContext<Lobby> context;
    private final LobbyScheduler scheduler;
    /** Cached only while steps are waiting, so that many hellos share one read and an idle lobby holds no chat. */
    private List<ChatMessage> chatJustRead = List.of();

    LobbyAdmission(LobbyKind kind, EntityContext<Lobby> context, LobbyScheduler scheduler) {
        this.kind = kind;
        this.context = context;
        this.scheduler = scheduler;
    }

    /** Gives the chat to send to the new session, or fails with a refusal. A key with a seat is always admitted. */
    CompletableFuture<List<ChatMessage>> admit(ClientSession session) {
        if (lobby().isStrangerNoShow()) {
            return failedFuture(Refusal.lobbyNotFound());
        }
        Set<Mark> held = lobby().seats().heldBy(session.key());
        if (held.isEmpty() && !session.client().mayLookUp()) {
            return failedFuture(Refusal.tooManyUnknownCodes());
        }
        if (held.isEmpty()
                && context.participants().here().watchers()
                                + context.replica().elsewhere().watchers()
                        >= MOST_WATCHERS) {
            return failedFuture(Refusal.Reason.FULL.because("this lobby has " + MOST_WATCHERS + " watchers already"));
        }
        // Each change may meet an outage or find the lobby gone, which the refresh after it then reports.
        return storeArrival(held)
                .thenCompose(stored -> context.replica().ensureFresh())
                .thenCompose(fresh -> scheduler.setClockFor(held))
                .thenCompose(set -> context.replica().ensureFresh())
                .thenCompose(fresh -> recentChat());
    }

    void forgetChat() {
        chatJustRead = List.of();
    }

    /** This is stored first, so that no node can give away an admitted player's seat or count them as a no-show. */
    private CompletableFuture<Void> storeArrival(Set<Mark> back) {
        if (lobby().arrive(back, context.node().now()).next().equals(lobby())) {
            return DONE;
        }
        return context.replica()
                .ignoreFailure(context.replica()
                        .change(lobby -> lobby.arrive(back, context.node().now())));
    }

    private CompletableFuture<List<ChatMessage>> recentChat() {
        boolean current = !chatJustRead.isEmpty()
                && chatJustRead.get(chatJustRead.size() - 1).seq() == lobby().chatCount();
        return current
                ? completedFuture(chatJustRead)
                : kind.chatAfter(0, lobby()).thenApply(chat -> chatJustRead = chat);
    }

    private Lobby lobby() {
        return context.replica().state();
    }
}
