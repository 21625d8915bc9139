package noughts.server.live.lobby;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static noughts.server.live.StepQueue.DONE;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import noughts.engine.Mark;
import noughts.server.common.Refusal;
import noughts.server.live.Stage;
import noughts.server.live.Visitor;
import noughts.server.lobby.Entry.ChatLine;
import noughts.server.lobby.Lobby;

/** Decides whether a visitor may come into a lobby, and gets the lobby ready for its greeting. */
final class Doorkeeper {
    private static final int MOST_WATCHERS = 1000;

    private final LobbyKind kind;
    private final Stage<Lobby> stage;
    private final Timekeeper timekeeper;
    /** Kept only while steps are waiting, so that a crowd shares one read and a quiet lobby holds no chat. */
    private List<ChatLine> chatJustRead = List.of();

    Doorkeeper(LobbyKind kind, Stage<Lobby> stage, Timekeeper timekeeper) {
        this.kind = kind;
        this.stage = stage;
        this.timekeeper = timekeeper;
    }

    /** Gives the chat to greet the visitor with, or fails with a refusal. A seat's key always gets in. */
    CompletableFuture<List<ChatLine>> letIn(Visitor visitor) {
        if (lobby().isCalledOff()) {
            return failedFuture(Refusal.lobbyNotFound());
        }
        Set<Mark> held = lobby().seats().heldBy(visitor.key());
        if (held.isEmpty() && !visitor.client().mayLookUp()) {
            return failedFuture(Refusal.tooManyUnknownCodes());
        }
        if (held.isEmpty()
                && stage.audience().here().watchers()
                                + stage.replica().elsewhere().watchers()
                        >= MOST_WATCHERS) {
            return failedFuture(Refusal.Reason.FULL.because("this lobby has " + MOST_WATCHERS + " watchers already"));
        }
        // Each change may meet an outage or find the lobby gone, which the refresh after it then reports.
        return noteArrival(held)
                .thenCompose(noted -> stage.replica().refresh())
                .thenCompose(fresh -> timekeeper.setClockFor(held))
                .thenCompose(set -> stage.replica().refresh())
                .thenCompose(fresh -> recentChat());
    }

    void forgetChat() {
        chatJustRead = List.of();
    }

    /** This comes before the greeting, so that no node can give away a seat, or give up on a player, once let in. */
    private CompletableFuture<Void> noteArrival(Set<Mark> back) {
        if (lobby().arrive(back, stage.node().now()).next().equals(lobby())) {
            return DONE;
        }
        return stage.replica()
                .quietly(stage.replica()
                        .change(lobby -> lobby.arrive(back, stage.node().now())));
    }

    private CompletableFuture<List<ChatLine>> recentChat() {
        boolean current = !chatJustRead.isEmpty()
                && chatJustRead.get(chatJustRead.size() - 1).seq() == lobby().chatLines();
        return current
                ? completedFuture(chatJustRead)
                : kind.chatAfter(0, lobby()).thenApply(chat -> chatJustRead = chat);
    }

    private Lobby lobby() {
        return stage.replica().state();
    }
}
