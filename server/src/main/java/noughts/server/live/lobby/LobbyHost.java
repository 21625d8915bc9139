package noughts.server.live.lobby;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static noughts.server.live.StepQueue.DONE;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.common.HistoryEntry;
import noughts.server.common.Refusal;
import noughts.server.live.Appointment;
import noughts.server.live.Decision;
import noughts.server.live.Host;
import noughts.server.live.Keeper;
import noughts.server.live.Stage;
import noughts.server.live.Update;
import noughts.server.live.Visitor;
import noughts.server.lobby.Command;
import noughts.server.lobby.Entry.ChatLine;
import noughts.server.lobby.Entry.Declined;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Offer;
import noughts.server.lobby.Rules;
import noughts.server.protocol.ToLobbyClient;
import org.jspecify.annotations.Nullable;

/** One live lobby: it applies commands, and tells everyone what they did. */
final class LobbyHost implements Host<Lobby, Command> {

    private static final CompletableFuture<List<Declined>> NONE_DECLINED = completedFuture(List.of());

    private final LobbyKind kind;
    private final Stage<Lobby> stage;
    private final Attendance attendance;
    private final SeatNotices seats;
    private final BotPlayer bot;
    private final Timekeeper timekeeper;
    private final Doorkeeper doorkeeper;
    private final NoShows noShows;
    private final RecentChat recentChat = new RecentChat();

    /** Only a socket keeps a table's room live. If keepers did, the two would keep each other for ever. */
    private @Nullable Keeper<?> room;

    LobbyHost(LobbyKind kind, Stage<Lobby> stage) {
        this.kind = kind;
        this.stage = stage;
        attendance = new Attendance(stage, kind.pace());
        seats = new SeatNotices(stage.audience(), kind.build());
        bot = new BotPlayer(kind, stage);
        timekeeper = new Timekeeper(kind, stage, attendance, bot);
        doorkeeper = new Doorkeeper(kind, stage, timekeeper);
        noShows = new NoShows(stage, attendance, kind.onCalledOff());
    }

    @Override
    public CompletableFuture<Void> greet(Visitor visitor) {
        return doorkeeper.letIn(visitor).thenAccept(chat -> {
            stage.audience().add(visitor);
            seats.tellMarks(visitor, lobby());
            tellState(visitor);
            attendance.greet(visitor);
            recentChat.replaceWith(chat);
            // A removed player's lines are deleted only a moment after the removal.
            chat.stream()
                    .filter(line -> !lobby().isRemoved(line.mark()))
                    .forEach(line -> visitor.client().send(ToLobbyClient.chat(line)));
            seats.tellOpenRequests(visitor, lobby());
            Code owner = lobby().room();
            if (owner != null && room == null) {
                room = kind.owners()
                        .keepFor(lobby().code(), owner, visitor.client().payer());
            }
        });
    }

    @Override
    public CompletableFuture<Void> beforeKeeping() {
        return timekeeper.setClockFor(Set.of());
    }

    @Override
    public CompletableFuture<Decision<Lobby>> apply(Visitor sender, Command command) {
        return prepareFor(sender, command)
                .thenApply(declined -> lobby -> isRepeat(sender, command, lobby)
                        ? Change.to(lobby)
                        : lobby.apply(sender.key(), command, attendance.moment(declined)));
    }

    @Override
    public CompletableFuture<Void> applied(Visitor sender, Command command) {
        if (command instanceof Command.Move) {
            kind.meters().countMove();
        }
        return command instanceof Command.InTurn ? DONE : stage.giveWay();
    }

    @Override
    public void tell(Update<Lobby> update) {
        if (update.source() == Update.Source.OWN_CHANGE) {
            kind.meters().countMatches(update.before(), update.after());
        }
        timekeeper.observe(update);
        seats.tellChangedMarks(update);
        // Nobody has won a match that is called off, and its sockets are about to be sent away.
        if (update.after().version() != update.before().version()
                && !update.after().isCalledOff()) {
            stage.audience().broadcastState(stateMessage());
        }
        for (HistoryEntry entry : update.entries()) {
            if (entry instanceof ChatLine line) {
                recentChat.add(line);
                stage.audience().broadcast(ToLobbyClient.chat(line));
            }
        }
        seats.tellChangedRequests(update);
        attendance.observe(update);
    }

    @Override
    public CompletableFuture<Void> beforeLastLeaves() {
        return timekeeper.recordClock();
    }

    @Override
    public void recount() {
        attendance.recount();
        if (stage.audience().isEmpty()) {
            bot.rest();
            noShows.plan();
        }

        if (room != null && stage.audience().visitors().isEmpty()) {
            room.release();
            room = null;
        }
    }

    @Override
    public Optional<Appointment> due() {
        noShows.plan();
        return timekeeper.nextAppointment();
    }

    @Override
    public void tellState(Visitor visitor) {
        visitor.client().send(stateMessage());
    }

    @Override
    public void dropCaches() {
        doorkeeper.forgetChat();
    }

    private boolean isRepeat(Visitor sender, Command command, Lobby lobby) {
        return command instanceof Command.Say say
                && recentChat.includes(say, lobby.seats().heldBy(sender.key()));
    }

    /** Gets ready what a command rests on besides the lobby, and gives the declined requests that it must know of. */
    private CompletableFuture<List<Declined>> prepareFor(Visitor sender, Command command) {
        if (command instanceof Command.AskSeat) {
            return stage.replica()
                    .refresh()
                    .thenCompose(
                            fresh -> wouldChange(sender, command) ? kind.declinedAfter(0, lobby()) : NONE_DECLINED);
        }
        if (command instanceof Command.Claim || command instanceof Command.GrantSeat || mayStartPlayAgain(command)) {
            // These rest on presence, which no compare-and-set guards.
            return stage.replica().refresh().thenCompose(fresh -> NONE_DECLINED);
        }
        if (command instanceof Command.MakeOffer offer && offer.what() == Offer.What.DRAW) {
            // Another node may have seated a bot, or changed the game.
            return stage.replica().refresh().thenCompose(fresh -> solveForBot()).thenCompose(solved -> NONE_DECLINED);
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
    private boolean wouldChange(Visitor sender, Command command) {
        try {
            return !lobby().apply(sender.key(), command, attendance.moment(List.of()))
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
                : kind.solutions().solveAll(lobby().rules().format());
    }

    private byte[] stateMessage() {
        return ToLobbyClient.state(lobby(), lobby().clock().msLeft(stage.node().now()));
    }

    private Lobby lobby() {
        return stage.replica().state();
    }
}
