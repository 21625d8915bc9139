package noughts.server.live.room;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static noughts.server.live.async.StepQueue.DONE;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Presence;
import noughts.server.common.Refusal;
import noughts.server.live.ClientSession;
import noughts.server.live.Decision;
import noughts.server.live.EntityContext;
import noughts.server.live.EntityHandler;
import noughts.server.live.ScheduledStep;
import noughts.server.live.StateUpdate;
import noughts.server.protocol.ToRoomClient;
import noughts.server.room.Room;
import noughts.server.room.RoomCommand;
import org.jspecify.annotations.Nullable;

/** One live room: it applies commands, and keeps its sockets and its tables in step with it. */
final class RoomHandler implements EntityHandler<Room, RoomCommand> {
    /** Other nodes need know only that the room is looked after. A count would make them load it at every hello. */
    private static final Presence LIVE = new Presence(Set.of(), 1);

    private final RoomKind kind;
    private final EntityContext<Room> context;
    private final Projectors projectors;
    private final OpenTables tables;
    private final RoomSessions sessions;
    private final RoomScheduler scheduler;
    private final RoomBroadcaster broadcaster;
    private final TableCorrector corrector;
    private final RoomAdmission door;

    RoomHandler(RoomKind kind, EntityContext<Room> context) {
        this.kind = kind;
        this.context = context;
        projectors = new Projectors(context);
        sessions = new RoomSessions(context, kind.build(), this::hasSeat);
        tables = new OpenTables(context, kind.tables(), projectors, sessions::tellIfReady);
        scheduler = new RoomScheduler(context, tables, kind.waitMs());
        broadcaster = new RoomBroadcaster(context, sessions, this::writeRoom, this::isAtFront);
        corrector = new TableCorrector(kind, context, scheduler);
        door = new RoomAdmission(context, kind.tables(), scheduler, sessions);
    }

    @Override
    public CompletableFuture<Void> greet(ClientSession session) {
        return door.letIn(session).thenAccept(seat -> {
            context.participants().add(session);
            sessions.add(session, seat.orElse(null));
            tellState(session);
            wake();
        });
    }

    @Override
    public CompletableFuture<Decision<Room>> apply(ClientSession sender, RoomCommand command) {
        if (command instanceof RoomCommand.Project) {
            try {
                projectors.add(sender, tables::boards);
            } catch (Refusal refusal) {
                return failedFuture(refusal);
            }
        }
        return completedFuture(
                scheduler.decision((room, moment) -> Change.to(room.apply(sender.key(), command, moment))));
    }

    /** A class joins all at once. Whoever would be turned away at the door must not get in this way. */
    @Override
    public @Nullable Decision<Room> aheadOfTurn(ClientSession sender, RoomCommand command) {
        if (!(command instanceof RoomCommand.Join) || !sender.client().mayLookUp()) {
            return null;
        }
        return room -> Change.to(room.apply(sender.key(), command, scheduler.moment()));
    }

    @Override
    public CompletableFuture<Void> applied(ClientSession sender, RoomCommand command) {
        if (isOrganiser(sender)) {
            broadcaster.tellNow(sender);
        }
        if (givesTablesOrders(command)) {
            // The sender may be the last to go, and the tables' answers are still to be recorded.
            kind.linger()
                    .accept(context.replica().state().code(), sender.client().allowance());
        }
        return context.giveWay();
    }

    @Override
    public void tell(StateUpdate<Room> update) {
        scheduler.observe(update);
        if (update.source() == StateUpdate.Source.LOAD_AFTER_OUTAGE) {
            tables.reportOutage();
        }
        if (update.after().version() == update.before().version()
                || context.participants().isEmpty()) {
            return;
        }
        tables.follow(update.after(), update.source() == StateUpdate.Source.OWN_CHANGE);
        if (!context.participants().visitors().isEmpty()) {
            broadcaster.announce(update.before(), update.after());
        }
    }

    /** A result that is waiting for its batch would otherwise go unrecorded until the room next wakes. */
    @Override
    public CompletableFuture<Void> beforeLastLeaves() {
        return tables.haveNewsForRoom() ? scheduler.advance() : DONE;
    }

    @Override
    public void recount() {
        sessions.recount();
        projectors.recount();
        if (context.participants().isEmpty()) {
            sleep();
        } else {
            wake();
        }
    }

    @Override
    public Optional<ScheduledStep> due() {
        corrector.plan();
        return scheduler.nextAppointment();
    }

    @Override
    public void tellState(ClientSession session) {
        broadcaster.tellEverything(session);
    }

    @Override
    public void dropCaches() {
        broadcaster.forgetMessage();
    }

    private static boolean givesTablesOrders(RoomCommand command) {
        return command instanceof RoomCommand.Leave
                || command instanceof RoomCommand.Remove
                || command instanceof RoomCommand.Restore
                || command instanceof RoomCommand.ResetName
                || (command instanceof RoomCommand.Finish finish && finish.now());
    }

    private void wake() {
        if (context.participants().here().isEmpty()) {
            context.participants().announce(LIVE);
            tables.follow(context.replica().state(), false);
        }
    }

    private void sleep() {
        context.participants().announce(Presence.NOBODY);
        tables.close();
        broadcaster.close();
        corrector.close();
    }

    private byte[] writeRoom() {
        return ToRoomClient.room(sessions.standings(), scheduler.msLeft(), kind.waitSeconds());
    }

    private boolean hasSeat(Code table, @Nullable Key key) {
        return tables.hasSeat(table, key);
    }

    private boolean isAtFront(ClientSession session) {
        return isOrganiser(session) || projectors.include(session);
    }

    private boolean isOrganiser(ClientSession session) {
        return context.replica().state().organiser().equals(session.key());
    }
}
