package noughts.server.live.lobby;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static noughts.server.live.async.StepQueue.DONE;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.common.HistoryEntry;
import noughts.server.common.Refusal;
import noughts.server.live.ClientSession;
import noughts.server.live.Decision;
import noughts.server.live.EntityContext;
import noughts.server.live.EntityHandler;
import noughts.server.live.ScheduledStep;
import noughts.server.live.StateUpdate;
import noughts.server.live.Subscription;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.input.Command;
import noughts.server.lobby.state.LobbyEntry.ChatMessage;
import noughts.server.lobby.state.LobbyEntry.Declined;
import noughts.server.lobby.state.Offer;
import noughts.server.lobby.state.Rules;
import noughts.server.protocol.ToLobbyClient;
import org.jspecify.annotations.Nullable;

/** One live lobby: it applies commands, and tells everyone what they did. */
final class LobbyHandler implements EntityHandler<Lobby, Command> {

    private static final CompletableFuture<List<Declined>> NONE_DECLINED = completedFuture(List.of());

    private final LobbyKind kind;
    private final EntityContext<Lobby> context;
    private final PresenceTracker presenceTracker;
    private final SeatNotices seats;
    private final BotPlayer bot;
    private final LobbyScheduler scheduler;
    private final LobbyAdmission admission;
    private final NoShowTimer noShowTimer;
    private final RecentChat recentChat = new RecentChat();

    /** Only a socket keeps a table's room live. If keepers did, the two would keep each other for ever. */
    private @Nullable Subscription<?> room;

    LobbyHandler(LobbyKind kind, EntityContext<Lobby> context) {
        this.kind = kind;
        this.context = context;
        presenceTracker = new PresenceTracker(context, kind.delays());
        seats = new SeatNotices(context.participants(), kind.build());
        bot = new BotPlayer(kind, context);
        scheduler = new LobbyScheduler(kind, context, presenceTracker, bot);
        admission = new LobbyAdmission(kind, context, scheduler);
        noShowTimer = new NoShowTimer(context, presenceTracker, kind.onCalledOff());
    }

    @Override
    public CompletableFuture<Void> greet(ClientSession session) {
        return admission.letIn(session).thenAccept(chat -> {
            context.participants().add(session);
            seats.tellMarks(session, lobby());
            tellState(session);
            presenceTracker.greet(session);
            recentChat.replaceWith(chat);
            // A removed player's lines are deleted only a moment after the removal.
            chat.stream()
                    .filter(line -> !lobby().isRemoved(line.mark()))
                    .forEach(line -> session.client().send(ToLobbyClient.chat(line)));
            seats.tellOpenRequests(session, lobby());
            Code owner = lobby().room();
            if (owner != null && room == null) {
                room = kind.owners()
                        .keepFor(lobby().code(), owner, session.client().allowance());
            }
        });
    }

    @Override
    public CompletableFuture<Void> beforeKeeping() {
        return scheduler.setClockFor(Set.of());
    }

    @Override
    public CompletableFuture<Decision<Lobby>> apply(ClientSession sender, Command command) {
        return prepareFor(sender, command)
                .thenApply(declined -> lobby -> isRepeat(sender, command, lobby)
                        ? Change.to(lobby)
                        : lobby.apply(sender.key(), command, presenceTracker.context(declined)));
    }

    @Override
    public CompletableFuture<Void> applied(ClientSession sender, Command command) {
        if (command instanceof Command.Move) {
            kind.meters().countMove();
        }
        return command instanceof Command.InTurn ? DONE : context.giveWay();
    }

    @Override
    public void tell(StateUpdate<Lobby> update) {
        if (update.source() == StateUpdate.Source.OWN_CHANGE) {
            kind.meters().countMatches(update.before(), update.after());
        }
        scheduler.observe(update);
        seats.tellChangedMarks(update);
        // Nobody has won a match that is called off, and its sockets are about to be sent away.
        if (update.after().version() != update.before().version()
                && !update.after().isCalledOff()) {
            context.participants().broadcastState(stateMessage());
        }
        for (HistoryEntry entry : update.entries()) {
            if (entry instanceof ChatMessage line) {
                recentChat.add(line);
                context.participants().broadcast(ToLobbyClient.chat(line));
            }
        }
        seats.tellChangedRequests(update);
        presenceTracker.observe(update);
    }

    @Override
    public CompletableFuture<Void> beforeLastLeaves() {
        return scheduler.recordClock();
    }

    @Override
    public void recount() {
        presenceTracker.recount();
        if (context.participants().isEmpty()) {
            bot.rest();
            noShowTimer.plan();
        }

        if (room != null && context.participants().visitors().isEmpty()) {
            room.release();
            room = null;
        }
    }

    @Override
    public Optional<ScheduledStep> due() {
        noShowTimer.plan();
        return scheduler.nextAppointment();
    }

    @Override
    public void tellState(ClientSession session) {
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

    /** Gets ready what a command rests on besides the lobby, and gives the declined requests that it must know of. */
    private CompletableFuture<List<Declined>> prepareFor(ClientSession sender, Command command) {
        if (command instanceof Command.AskSeat) {
            return context.replica()
                    .refresh()
                    .thenCompose(
                            fresh -> wouldChange(sender, command) ? kind.declinedAfter(0, lobby()) : NONE_DECLINED);
        }
        if (command instanceof Command.Claim || command instanceof Command.GrantSeat || mayStartPlayAgain(command)) {
            // These rest on presence, which no compare-and-set guards.
            return context.replica().refresh().thenCompose(fresh -> NONE_DECLINED);
        }
        if (command instanceof Command.MakeOffer offer && offer.what() == Offer.What.DRAW) {
            // Another node may have seated a bot, or changed the game.
            return context.replica()
                    .refresh()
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
        return ToLobbyClient.state(
                lobby(), lobby().clock().msLeft(context.node().now()));
    }

    private Lobby lobby() {
        return context.replica().state();
    }
}
