package noughts.server.live.room;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.live.EntityContext;
import noughts.server.live.Replica.Decision;
import noughts.server.live.Replica.StateUpdate;
import noughts.server.live.StepTimer.ScheduledStep;
import noughts.server.room.Event;
import noughts.server.room.Room;
import noughts.server.room.state.RoomContext;
import org.jspecify.annotations.Nullable;

/**
 * Advances a live room without commands: it records results in batches and does what is due. Time in which the room was
 * live on no node, or the store was down, doesn't count against the event.
 */
final class RoomScheduler {
    /** Results that come within this time of each other share a write. */
    private static final long PAUSE_MS = 250;

    interface RoomDecision {
        Change<Room> of(Room room, RoomContext roomContext) throws Refusal;
    }

    private record Purpose(long due, long pausedUntil) {}

    private final EntityContext<Room> context;
    private final OpenTables tables;
    private final RoomPresence presence;
    private final long waitMs;
    private long pausedUntil = Long.MIN_VALUE;

    /** Whether the room was live on no node or met an outage, until its clock has been corrected. */
    private boolean interrupted;
    /** Whether a player has come or gone since the room last advanced. */
    private boolean playersChanged;

    RoomScheduler(EntityContext<Room> context, OpenTables tables, RoomPresence presence, long waitMs) {
        this.presence = presence;
        this.context = context;
        this.tables = tables;
        this.waitMs = waitMs;
    }

    void observe(StateUpdate<Room> update) {
        boolean wasNotLive = context.participants().isEmpty()
                && context.replica().elsewhere().isEmpty();
        interrupted = switch (update.source()) {
            case OWN_CHANGE -> false;
            case LOAD -> interrupted || wasNotLive;
            case LOAD_AFTER_OUTAGE -> true;
        };
        // On a single node only `noughts delete` changes a room from outside, and it can't see who is online.
        if (update.source() == StateUpdate.Source.LOAD
                && !context.hasPeers()
                && update.after().version() != update.before().version()) {
            pairAgain();
        }
        // Results that another node has recorded start the pause too, so that more nodes don't mean more writes.
        if (update.after().event().counters().entries()
                != update.before().event().counters().entries()) {
            pause();
        }
    }

    /** Wraps a decision so that the arena's clock is first corrected for any interruption. */
    Decision<Room> decision(RoomDecision roomDecision) {
        return room -> {
            RoomContext roomContext = roomContext();
            return roomDecision.of(interrupted ? room.resume(roomContext) : room, roomContext);
        };
    }

    RoomContext roomContext() {
        return new RoomContext(context.node().now(), waitMs, presence.everywhere());
    }

    void pairAgain() {
        playersChanged = context.replica().state().event().stage() == Event.Stage.PAIRING;
    }

    /** Stores a change that no command asked for. */
    CompletableFuture<Void> change(RoomDecision roomDecision) {
        return context.replica().change(decision(roomDecision)).thenRun(() -> interrupted = false);
    }

    Optional<ScheduledStep> nextStep() {
        OptionalLong due = interrupted || playersChanged || tables.haveUnrecordedChanges()
                ? OptionalLong.of(0)
                : context.replica().state().due();
        if (due.isEmpty()) {
            return Optional.empty();
        }
        long localNow = context.node().time().now();
        long delayMs = Math.max(due.getAsLong() - context.node().now(), Math.max(pausedUntil, localNow) - localNow);
        return Optional.of(new ScheduledStep(
                new Purpose(due.getAsLong(), pausedUntil),
                delayMs,
                context.participants().allowance().background(),
                this::advance));
    }

    CompletableFuture<Void> advance() {
        pause();
        return context.replica().ignoreFailure(change(this::recordTableChanges).thenRun(() -> playersChanged = false));
    }

    @Nullable
    Long msLeft() {
        Room room = context.replica().state();
        return interrupted
                ? room.msLeftAtLastHeartbeat()
                : room.msLeft(context.node().now());
    }

    private Change<Room> recordTableChanges(Room room, RoomContext roomContext) {
        Room redrawn = room;
        for (Code code : tables.clashingCodes()) {
            redrawn = redrawn.replaceTableCode(code);
        }
        return redrawn.advance(tables.outcomes(), roomContext);
    }

    private void pause() {
        pausedUntil = context.node().time().now() + PAUSE_MS;
    }
}
