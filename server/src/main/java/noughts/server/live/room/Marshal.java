package noughts.server.live.room;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.live.Appointment;
import noughts.server.live.Decision;
import noughts.server.live.Stage;
import noughts.server.live.Update;
import noughts.server.room.Room;
import noughts.server.room.RoomMoment;
import org.jspecify.annotations.Nullable;

/**
 * Moves a live room on without being asked: it records results in batches, does what is due, and sees to it that time
 * in which no node looked after the room costs the event nothing.
 */
final class Marshal {
    /** Results that come within this time of each other share a write. */
    private static final long PAUSE_MS = 250;

    interface Step {
        Change<Room> take(Room room, RoomMoment moment) throws Refusal;
    }

    private record Purpose(long due, long pausedUntil) {}

    private final Stage<Room> stage;
    private final OpenTables tables;
    private final long waitMs;
    private long pausedUntil = Long.MIN_VALUE;

    /** Whether the room has slept or met an outage, until that is made good. */
    private boolean interrupted;

    Marshal(Stage<Room> stage, OpenTables tables, long waitMs) {
        this.stage = stage;
        this.tables = tables;
        this.waitMs = waitMs;
    }

    void observe(Update<Room> update) {
        boolean slept =
                stage.audience().isEmpty() && stage.replica().elsewhere().isEmpty();
        interrupted = switch (update.source()) {
            case OWN_CHANGE -> false;
            case LOAD -> interrupted || slept;
            case LOAD_AFTER_OUTAGE -> true;
        };
        // Another node's batch counts too, so that more nodes don't mean more writes.
        if (update.after().event().ledger().entries()
                != update.before().event().ledger().entries()) {
            pause();
        }
    }

    /** Every change of the room comes through here, so that none can charge the arena for an interruption. */
    Decision<Room> decision(Step step) {
        return room -> {
            RoomMoment moment = moment();
            return step.take(interrupted ? room.resume(moment) : room, moment);
        };
    }

    RoomMoment moment() {
        return new RoomMoment(stage.node().now(), waitMs);
    }

    /** Stores a change that is no command's. */
    CompletableFuture<Void> change(Step step) {
        return stage.replica().change(decision(step)).thenRun(() -> interrupted = false);
    }

    Optional<Appointment> nextAppointment() {
        OptionalLong due = interrupted || tables.haveNewsForRoom()
                ? OptionalLong.of(0)
                : stage.replica().state().due();
        if (due.isEmpty()) {
            return Optional.empty();
        }
        long localNow = stage.node().time().now();
        long delayMs = Math.max(due.getAsLong() - stage.node().now(), Math.max(pausedUntil, localNow) - localNow);
        return Optional.of(new Appointment(
                new Purpose(due.getAsLong(), pausedUntil),
                delayMs,
                stage.audience().payer().background(),
                this::advance));
    }

    CompletableFuture<Void> advance() {
        pause();
        return stage.replica().quietly(change(this::withNews));
    }

    @Nullable
    Long msLeft() {
        Room room = stage.replica().state();
        return interrupted ? room.msLeftAsleep() : room.msLeft(stage.node().now());
    }

    private Change<Room> withNews(Room room, RoomMoment moment) {
        Room redrawn = room;
        for (Code code : tables.taken()) {
            redrawn = redrawn.redraw(code);
        }
        return redrawn.advance(tables.outcomes(), moment);
    }

    private void pause() {
        pausedUntil = stage.node().time().now() + PAUSE_MS;
    }
}
