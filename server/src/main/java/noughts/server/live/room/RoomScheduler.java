package noughts.server.live.room;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.live.Decision;
import noughts.server.live.EntityContext;
import noughts.server.live.ScheduledStep;
import noughts.server.live.StateUpdate;
import noughts.server.room.Room;
import noughts.server.room.state.RoomContext;
import org.jspecify.annotations.Nullable;

/**
 * Moves a live room on without being asked: it records results in batches, does what is due, and sees to it that time
 * in which no node looked after the room costs the event nothing.
 */
final class RoomScheduler {
    /** Results that come within this time of each other share a write. */
    private static final long PAUSE_MS = 250;

    interface Step {
        Change<Room> take(Room room, RoomContext moment) throws Refusal;
    }

    private record Purpose(long due, long pausedUntil) {}

    private final EntityContext<Room> context;
    private final OpenTables tables;
    private final long waitMs;
    private long pausedUntil = Long.MIN_VALUE;

    /** Whether the room has slept or met an outage, until that is made good. */
    private boolean interrupted;

    RoomScheduler(EntityContext<Room> context, OpenTables tables, long waitMs) {
        this.context = context;
        this.tables = tables;
        this.waitMs = waitMs;
    }

    void observe(StateUpdate<Room> update) {
        boolean slept = context.participants().isEmpty()
                && context.replica().elsewhere().isEmpty();
        interrupted = switch (update.source()) {
            case OWN_CHANGE -> false;
            case LOAD -> interrupted || slept;
            case LOAD_AFTER_OUTAGE -> true;
        };
        // Another node's batch counts too, so that more nodes don't mean more writes.
        if (update.after().event().counters().entries()
                != update.before().event().counters().entries()) {
            pause();
        }
    }

    /** Every change of the room comes through here, so that none can charge the arena for an interruption. */
    Decision<Room> decision(Step step) {
        return room -> {
            RoomContext moment = moment();
            return step.take(interrupted ? room.resume(moment) : room, moment);
        };
    }

    RoomContext moment() {
        return new RoomContext(context.node().now(), waitMs);
    }

    /** Stores a change that is no command's. */
    CompletableFuture<Void> change(Step step) {
        return context.replica().change(decision(step)).thenRun(() -> interrupted = false);
    }

    Optional<ScheduledStep> nextAppointment() {
        OptionalLong due = interrupted || tables.haveNewsForRoom()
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
        return context.replica().quietly(change(this::withNews));
    }

    @Nullable
    Long msLeft() {
        Room room = context.replica().state();
        return interrupted
                ? room.msLeftAtLastHeartbeat()
                : room.msLeft(context.node().now());
    }

    private Change<Room> withNews(Room room, RoomContext moment) {
        Room redrawn = room;
        for (Code code : tables.taken()) {
            redrawn = redrawn.replaceTableCode(code);
        }
        return redrawn.advance(tables.outcomes(), moment);
    }

    private void pause() {
        pausedUntil = context.node().time().now() + PAUSE_MS;
    }
}
