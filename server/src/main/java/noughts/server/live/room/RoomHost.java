package noughts.server.live.room;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static noughts.server.live.StepQueue.DONE;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Presence;
import noughts.server.common.Refusal;
import noughts.server.live.Appointment;
import noughts.server.live.Decision;
import noughts.server.live.Host;
import noughts.server.live.Stage;
import noughts.server.live.Update;
import noughts.server.live.Visitor;
import noughts.server.protocol.ToRoomClient;
import noughts.server.room.Room;
import noughts.server.room.RoomCommand;
import org.jspecify.annotations.Nullable;

/** One live room: it applies commands, and keeps its sockets and its tables in step with it. */
final class RoomHost implements Host<Room, RoomCommand> {
    /** Other nodes need know only that the room is looked after. A count would make them load it at every hello. */
    private static final Presence LIVE = new Presence(Set.of(), 1);

    private final RoomKind kind;
    private final Stage<Room> stage;
    private final Projectors projectors;
    private final OpenTables tables;
    private final Guests guests;
    private final Marshal marshal;
    private final Announcer announcer;
    private final TableCorrector corrector;
    private final RoomDoor door;

    RoomHost(RoomKind kind, Stage<Room> stage) {
        this.kind = kind;
        this.stage = stage;
        projectors = new Projectors(stage);
        guests = new Guests(stage, kind.build(), this::hasSeat);
        tables = new OpenTables(stage, kind.tables(), projectors, guests::tellIfReady);
        marshal = new Marshal(stage, tables, kind.waitMs());
        announcer = new Announcer(stage, guests, this::writeRoom, this::isAtFront);
        corrector = new TableCorrector(kind, stage, marshal);
        door = new RoomDoor(stage, kind.tables(), marshal, guests);
    }

    @Override
    public CompletableFuture<Void> greet(Visitor visitor) {
        return door.letIn(visitor).thenAccept(seat -> {
            stage.audience().add(visitor);
            guests.add(visitor, seat.orElse(null));
            tellState(visitor);
            wake();
        });
    }

    @Override
    public CompletableFuture<Decision<Room>> apply(Visitor sender, RoomCommand command) {
        if (command instanceof RoomCommand.Project) {
            try {
                projectors.add(sender, tables::boards);
            } catch (Refusal refusal) {
                return failedFuture(refusal);
            }
        }
        return completedFuture(
                marshal.decision((room, moment) -> Change.to(room.apply(sender.key(), command, moment))));
    }

    /** A class joins all at once. Whoever would be turned away at the door must not get in this way. */
    @Override
    public @Nullable Decision<Room> aheadOfTurn(Visitor sender, RoomCommand command) {
        if (!(command instanceof RoomCommand.Join) || !sender.client().mayLookUp()) {
            return null;
        }
        return room -> Change.to(room.apply(sender.key(), command, marshal.moment()));
    }

    @Override
    public CompletableFuture<Void> applied(Visitor sender, RoomCommand command) {
        if (isOrganiser(sender)) {
            announcer.tellNow(sender);
        }
        if (givesTablesOrders(command)) {
            // The sender may be the last to go, and the tables' answers are still to be recorded.
            kind.linger().accept(stage.replica().state().code(), sender.client().payer());
        }
        return stage.giveWay();
    }

    @Override
    public void tell(Update<Room> update) {
        marshal.observe(update);
        if (update.source() == Update.Source.LOAD_AFTER_OUTAGE) {
            tables.reportOutage();
        }
        if (update.after().version() == update.before().version()
                || stage.audience().isEmpty()) {
            return;
        }
        tables.follow(update.after(), update.source() == Update.Source.OWN_CHANGE);
        if (!stage.audience().visitors().isEmpty()) {
            announcer.announce(update.before(), update.after());
        }
    }

    /** A result that is waiting for its batch would otherwise go unrecorded until the room next wakes. */
    @Override
    public CompletableFuture<Void> beforeLastLeaves() {
        return tables.haveNewsForRoom() ? marshal.advance() : DONE;
    }

    @Override
    public void recount() {
        guests.recount();
        projectors.recount();
        if (stage.audience().isEmpty()) {
            sleep();
        } else {
            wake();
        }
    }

    @Override
    public Optional<Appointment> due() {
        corrector.plan();
        return marshal.nextAppointment();
    }

    @Override
    public void tellState(Visitor visitor) {
        announcer.tellEverything(visitor);
    }

    @Override
    public void dropCaches() {
        announcer.forgetMessage();
    }

    private static boolean givesTablesOrders(RoomCommand command) {
        return command instanceof RoomCommand.Leave
                || command instanceof RoomCommand.Remove
                || command instanceof RoomCommand.Restore
                || command instanceof RoomCommand.ResetName
                || (command instanceof RoomCommand.Finish finish && finish.now());
    }

    private void wake() {
        if (stage.audience().here().isEmpty()) {
            stage.audience().announce(LIVE);
            tables.follow(stage.replica().state(), false);
        }
    }

    private void sleep() {
        stage.audience().announce(Presence.NOBODY);
        tables.close();
        announcer.close();
        corrector.close();
    }

    private byte[] writeRoom() {
        return ToRoomClient.room(guests.standings(), marshal.msLeft(), kind.waitSeconds());
    }

    private boolean hasSeat(Code table, @Nullable Key key) {
        return tables.hasSeat(table, key);
    }

    private boolean isAtFront(Visitor visitor) {
        return isOrganiser(visitor) || projectors.include(visitor);
    }

    private boolean isOrganiser(Visitor visitor) {
        return stage.replica().state().organiser().equals(visitor.key());
    }
}
