package noughts.server.live.room;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static noughts.server.live.async.StepQueue.DONE;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.live.ClientSession;
import noughts.server.live.EntityContext;
import noughts.server.live.EntityHandler;
import noughts.server.live.Replica.Decision;
import noughts.server.live.Replica.StateUpdate;
import noughts.server.live.StepTimer.ScheduledStep;
import noughts.server.protocol.ToRoomClient;
import noughts.server.room.Room;
import noughts.server.room.RoomCommand;
import noughts.server.room.results.EventSummary;
import org.jspecify.annotations.Nullable;

/** The logic of one live room: it decides commands, and updates its sessions and its tables to match. */
final class RoomHandler implements EntityHandler<Room, RoomCommand> {

    private final RoomKind kind;
    private final EntityContext<Room> context;
    private final Projectors projectors;
    private final OpenTables tables;
    private final RoomSessions sessions;
    private final RoomScheduler scheduler;
    private final RoomBroadcaster broadcaster;
    private final TableCorrector corrector;
    private final RoomAdmission admission;
    private final RoomPresence presence;
    private boolean isActive;

    RoomHandler(RoomKind kind, EntityContext<Room> context) {
        this.kind = kind;
        this.context = context;
        projectors = new Projectors(context);
        presence = new RoomPresence(context);
        sessions = new RoomSessions(context, kind.build(), this::hasSeat);
        tables = new OpenTables(context, kind.tables(), projectors, sessions::sendTableIfReady);
        scheduler = new RoomScheduler(context, tables, presence, kind.waitMs());
        broadcaster = new RoomBroadcaster(context, sessions, this::writeRoom, this::hasPriority);
        corrector = new TableCorrector(kind, context, scheduler);
        admission = new RoomAdmission(context, kind.tables(), scheduler, sessions);
    }

    @Override
    public CompletableFuture<Void> admit(ClientSession session) {
        return admission.admit(session).thenAccept(seat -> {
            context.participants().add(session);
            sessions.add(session, seat.orElse(null));
            presence.publish();
            boolean playersChanged = notePresence();
            sendState(session);
            if (playersChanged) {
                broadcaster.broadcastPresence();
            }
            activate();
        });
    }

    @Override
    public CompletableFuture<Decision<Room>> decide(ClientSession sender, RoomCommand command) {
        if (command instanceof RoomCommand.Project) {
            try {
                projectors.add(sender, tables::boards);
            } catch (Refusal refusal) {
                return failedFuture(refusal);
            }
        }
        return completedFuture(scheduler.decision(
                (room, roomContext) -> EventSummary.keptBetween(room, room.apply(sender.key(), command, roomContext))));
    }

    /**
     * Joins share a write, since a school class joins all at once. A sender who may not look up codes is left out, as
     * admission may still refuse it.
     */
    @Override
    public @Nullable Decision<Room> decideEarly(ClientSession sender, RoomCommand command) {
        if (!(command instanceof RoomCommand.Join) || !sender.client().mayLookUp()) {
            return null;
        }
        return room -> Change.to(room.apply(sender.key(), command, scheduler.roomContext()));
    }

    @Override
    public CompletableFuture<Void> afterStored(ClientSession sender, RoomCommand command) {
        if (isOrganiser(sender)) {
            broadcaster.sendNow(sender);
        }
        if (leavesWorkForTables(command)) {
            // The sender may be the last to leave, before the tables have been told and their outcomes recorded.
            kind.holdBriefly()
                    .accept(context.replica().state().code(), sender.client().allowance());
        }
        return context.pauseForOtherNodes();
    }

    @Override
    public void onUpdate(StateUpdate<Room> update) {
        scheduler.observe(update);
        if (update.source() == StateUpdate.Source.LOAD_AFTER_OUTAGE) {
            tables.reportOutage();
        }
        if (update.after().version() == update.before().version()
                || context.participants().isEmpty()) {
            return;
        }
        tables.reconcile(update.after(), update.source() == StateUpdate.Source.OWN_CHANGE);
        if (!context.participants().sessions().isEmpty()) {
            broadcaster.broadcastChange(update.before(), update.after());
        }
    }

    /** A result that waits for the scheduler's pause would otherwise go unrecorded until the room is next live. */
    @Override
    public CompletableFuture<Void> beforeLastLeaves() {
        return tables.haveUnrecordedChanges() ? scheduler.advance() : DONE;
    }

    @Override
    public void onParticipantsChanged() {
        sessions.recount();
        projectors.recount();
        presence.publish();
        if (context.participants().isEmpty()) {
            deactivate();
        } else {
            activate();
        }
    }

    @Override
    public Optional<ScheduledStep> planNextStep() {
        if (notePresence()) {
            broadcaster.broadcastPresence();
        }
        corrector.plan();
        return scheduler.nextStep();
    }

    @Override
    public void sendState(ClientSession session) {
        broadcaster.sendFullState(session);
    }

    @Override
    public void dropCaches() {
        broadcaster.forgetMessage();
    }

    private boolean leavesWorkForTables(RoomCommand command) {
        return command instanceof RoomCommand.Leave
                || command instanceof RoomCommand.Remove
                || command instanceof RoomCommand.Pause
                || !context.replica().state().roster().outdated().isEmpty()
                || (command instanceof RoomCommand.Finish finish && finish.now());
    }

    /** If a player has come or gone, the room must be sent again and its free players paired. */
    private boolean notePresence() {
        boolean changed = presence.havePlayersChanged();
        if (changed) {
            sessions.markRoomUnsent();
            broadcaster.forgetMessage();
            scheduler.pairAgain();
        }
        return changed;
    }

    private void activate() {
        if (!isActive) {
            isActive = true;
            kind.tables().prepareCoach();
            tables.reconcile(context.replica().state(), false);
        }
    }

    private void deactivate() {
        isActive = false;
        tables.close();
        broadcaster.close();
        corrector.close();
    }

    private byte[] writeRoom() {
        return ToRoomClient.room(sessions.standings(), presence.everywhere(), scheduler.msLeft(), kind.waitSeconds());
    }

    private boolean hasSeat(Code table, @Nullable Key key) {
        return tables.hasSeat(table, key);
    }

    private boolean hasPriority(ClientSession session) {
        return isOrganiser(session) || projectors.includes(session);
    }

    private boolean isOrganiser(ClientSession session) {
        return context.replica().state().organiser().equals(session.key());
    }
}
