package noughts.server.live.lobby;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static noughts.server.live.async.StepQueue.DONE;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Change;
import noughts.server.common.Change.HistoryEntry;
import noughts.server.common.Code;
import noughts.server.common.Notice;
import noughts.server.common.Refusal;
import noughts.server.live.ClientSession;
import noughts.server.live.EntityContext;
import noughts.server.live.EntityHandler;
import noughts.server.live.Replica.Decision;
import noughts.server.live.Replica.StateUpdate;
import noughts.server.live.StepTimer.ScheduledStep;
import noughts.server.live.Subscription;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Notices;
import noughts.server.lobby.input.Command;
import noughts.server.lobby.state.LobbyEntry.ChatMessage;
import noughts.server.lobby.state.LobbyEntry.Declined;
import noughts.server.lobby.state.Rules;
import noughts.server.lobby.state.Turn.Offer;
import noughts.server.protocol.ToLobbyClient;
import org.jspecify.annotations.Nullable;

/** The logic of one live lobby: it decides commands, and sends the results to its sessions. */
final class LobbyHandler implements EntityHandler<Lobby, Command> {

    private static final CompletableFuture<List<Declined>> NONE_DECLINED = completedFuture(List.of());

    private final LobbyKind kind;
    private final EntityContext<Lobby> context;
    private final PresenceTracker presenceTracker;
    private final SeatNotices seatNotices;
    private final BotPlayer bot;
    private final LobbyScheduler scheduler;
    private final LobbyAdmission admission;
    private final NoShowTimer noShowTimer;
    private final RecentChat recentChat = new RecentChat();

    /** Held only while the table has a session, or it and its room would hold each other live for ever. */
    private @Nullable Subscription<?> room;

    LobbyHandler(LobbyKind kind, EntityContext<Lobby> context) {
        this.kind = kind;
        this.context = context;
        presenceTracker = new PresenceTracker(context, kind.delays());
        seatNotices = new SeatNotices(context.participants(), kind.build());
        bot = new BotPlayer(kind, context);
        scheduler = new LobbyScheduler(kind, context, presenceTracker, bot);
        admission = new LobbyAdmission(kind, context, scheduler);
        noShowTimer = new NoShowTimer(context, presenceTracker, kind.onCalledOff());
    }

    @Override
    public CompletableFuture<Void> admit(ClientSession session) {
        return admission.admit(session).thenAccept(chat -> {
            context.participants().add(session);
            seatNotices.sendMarks(session, lobby());
            sendState(session);
            presenceTracker.onAdmitted(session);
            recentChat.replaceWith(chat);
            // A removed player's messages are deleted only a moment after the removal.
            chat.stream()
                    .filter(message -> !lobby().isRemoved(message.mark()))
                    .forEach(message -> session.client().send(ToLobbyClient.chat(message)));
            seatNotices.sendOpenRequests(session, lobby());
            Code owner = lobby().room();
            if (owner != null && room == null) {
                room = kind.owners()
                        .subscribeToRoom(lobby().code(), owner, session.client().allowance());
            }
        });
    }

    @Override
    public CompletableFuture<Void> beforeSubscribe() {
        return scheduler.setClockFor(Set.of());
    }

    @Override
    public CompletableFuture<Decision<Lobby>> decide(ClientSession sender, Command command) {
        return prepareFor(sender, command)
                .thenApply(declined -> lobby -> isRepeat(sender, command, lobby)
                        ? Change.to(lobby)
                        : lobby.apply(sender.key(), command, presenceTracker.context(declined)));
    }

    @Override
    public List<Notice> noticesFor(Lobby before, Lobby after) {
        return Notices.between(before, after, presenceTracker.online());
    }

    @Override
    public CompletableFuture<Void> afterStored(ClientSession sender, Command command) {
        if (command instanceof Command.Move) {
            kind.meters().countMove();
        }
        return command instanceof Command.InTurn ? DONE : context.pauseForOtherNodes();
    }

    @Override
    public void onUpdate(StateUpdate<Lobby> update) {
        if (update.source() == StateUpdate.Source.OWN_CHANGE) {
            kind.meters().countMatches(update.before(), update.after());
        }
        scheduler.observe(update);
        seatNotices.sendChangedMarks(update);
        // A stranger who never came leaves no result to show, and the sockets are about to be closed.
        if (update.after().version() != update.before().version()
                && !update.after().isStrangerNoShow()) {
            context.participants().broadcastState(stateMessage());
        }
        for (HistoryEntry entry : update.entries()) {
            if (entry instanceof ChatMessage message) {
                recentChat.add(message);
                context.participants().broadcast(ToLobbyClient.chat(message));
            }
        }
        seatNotices.sendChangedRequests(update);
        presenceTracker.observe(update);
    }

    @Override
    public CompletableFuture<Void> beforeLastLeaves() {
        return scheduler.beforeLastLeaves();
    }

    @Override
    public void onParticipantsChanged() {
        presenceTracker.recount();
        if (context.participants().isEmpty()) {
            bot.cancel();
            noShowTimer.plan();
        }

        if (room != null && context.participants().sessions().isEmpty()) {
            room.release();
            room = null;
        }
    }

    @Override
    public Optional<ScheduledStep> planNextStep() {
        noShowTimer.plan();
        return scheduler.nextStep();
    }

    @Override
    public void sendState(ClientSession session) {
        session.client().send(stateMessage());
    }

    @Override
    public void dropCaches() {
        admission.forgetChat();
    }

    private boolean isRepeat(ClientSession sender, Command command, Lobby lobby) {
        return command instanceof Command.Say say
                && recentChat.includes(say, lobby.seats().heldBy(sender.key()));
    }

    /** Loads or computes what a command depends on. The result is the declined seat requests, if it needs them. */
    private CompletableFuture<List<Declined>> prepareFor(ClientSession sender, Command command) {
        if (command instanceof Command.AskSeat) {
            return context.replica()
                    .ensureFresh()
                    .thenCompose(
                            fresh -> wouldChange(sender, command) ? kind.declinedAfter(0, lobby()) : NONE_DECLINED);
        }
        if (command instanceof Command.Claim || command instanceof Command.GrantSeat || mayStartPlayAgain(command)) {
            // These depend on presence, which the compare-and-set doesn't cover.
            return context.replica().ensureFresh().thenCompose(fresh -> NONE_DECLINED);
        }
        if (command instanceof Command.MakeOffer offer && offer.what() == Offer.What.DRAW) {
            // Another node may have seated a bot, or changed the game.
            return context.replica()
                    .ensureFresh()
                    .thenCompose(fresh -> solveForBot())
                    .thenCompose(solved -> NONE_DECLINED);
        }
        return NONE_DECLINED;
    }

    /** If this node's copy is wrong about the phase, the command loses its race and is decided on a fresh one. */
    private boolean mayStartPlayAgain(Command command) {
        return (command instanceof Command.Ready || command instanceof Command.AgreeRules)
                && lobby().rules().opponent() == Rules.Opponent.FRIEND
                && !lobby().hasMatchAtStake();
    }

    /** Tried in memory first, so that watchers who ask in vain can't keep the players waiting on the database. */
    private boolean wouldChange(ClientSession sender, Command command) {
        try {
            return !lobby().apply(sender.key(), command, presenceTracker.context(List.of()))
                    .next()
                    .equals(lobby());
        } catch (Refusal refusal) {
            return false;
        }
    }

    /** A bot answers a draw offer by asking the coach, where the game has one. */
    private CompletableFuture<Void> solveForBot() {
        return lobby().seats().bots().isEmpty()
                ? DONE
                : kind.solverWarmUp().solveAll(lobby().rules().matchFormat());
    }

    private byte[] stateMessage() {
        return ToLobbyClient.state(lobby(), lobby().msLeft(context.node().now()));
    }

    private Lobby lobby() {
        return context.replica().state();
    }
}
