package noughts.server.live.room;

import static noughts.server.live.StepQueue.DONE;

import java.util.function.Predicate;
import java.util.function.Supplier;
import noughts.server.live.Alarm;
import noughts.server.live.Appointment;
import noughts.server.live.Budget;
import noughts.server.live.Stage;
import noughts.server.live.StepQueue;
import noughts.server.live.Visitor;
import noughts.server.room.Event;
import noughts.server.room.Room;
import org.jspecify.annotations.Nullable;

/** Decides when the whole room is sent, and to whom. It is written once for all, and the last version always arrives. */
final class Announcer {
    /** For each socket, so that a large room costs a phone no more than a small one. */
    private static final int BYTES_A_SECOND = 3000;
    /** Enough for a small room to hear of each change at once. */
    private static final int BURST_BYTES = 24_000;

    /** New settings don't wait either, unless they keep coming. */
    private static final int BURST_BYTES_FOR_SETTINGS = 120_000;

    /** For the organiser and the projectors, who can't wait for a large room's budget. */
    private static final long FRONT_PAUSE_MS = 750;

    /** A written room holds the time left, so it is shared only briefly. */
    private static final long FRESH_MS = 100;

    private final Stage<Room> stage;
    private final Guests guests;
    private final Supplier<byte[]> writer;
    private final Predicate<Visitor> isAtFront;
    private final Budget budget = new Budget(BYTES_A_SECOND);
    private final Alarm everyoneAlarm;
    private final Alarm frontAlarm;
    private long frontPausedUntil = Long.MIN_VALUE;
    private byte @Nullable [] written;
    private long writtenVersion;
    private long writtenAt;

    Announcer(Stage<Room> stage, Guests guests, Supplier<byte[]> writer, Predicate<Visitor> isAtFront) {
        this.stage = stage;
        this.guests = guests;
        this.writer = writer;
        this.isAtFront = isAtFront;
        everyoneAlarm = stage.newAlarm();
        frontAlarm = stage.newAlarm();
    }

    void announce(Room before, Room after) {
        guests.tellChanges();
        long waitMs = waitMs(before, after);
        if (waitMs == 0) {
            tellEveryone();
            return;
        }
        everyoneAlarm.set(new Appointment(this, waitMs, step(this::tellEveryone)));
        frontAlarm.set(new Appointment(this, Math.max(frontPausedUntil, now()) - now(), step(this::tellFront)));
    }

    void tellEverything(Visitor visitor) {
        guests.tellEverything(visitor, message());
    }

    /** Brings one socket up to date without waiting. */
    void tellNow(Visitor visitor) {
        guests.tellRoom(visitor::equals, this::message);
    }

    void forgetMessage() {
        written = null;
    }

    void close() {
        everyoneAlarm.clear();
        frontAlarm.clear();
    }

    private long waitMs(Room before, Room after) {
        Event was = before.event();
        Event is = after.event();
        if (was.number() != is.number() || was.stage() != is.stage()) {
            return 0;
        }
        boolean newSettings = !before.settings().equals(after.settings())
                || before.door().locked() != after.door().locked();
        return budget.waitMs(newSettings ? BURST_BYTES_FOR_SETTINGS : BURST_BYTES, now());
    }

    private void tellEveryone() {
        close();
        budget.spend(message().length, now());
        guests.tellRoom(visitor -> true, this::message);
    }

    private void tellFront() {
        frontPausedUntil = now() + FRONT_PAUSE_MS;
        guests.tellRoom(isAtFront, this::message);
    }

    private byte[] message() {
        long version = stage.replica().state().version();
        if (written == null || writtenVersion != version || now() - writtenAt > FRESH_MS) {
            written = writer.get();
            writtenVersion = version;
            writtenAt = now();
        }
        return written;
    }

    private static StepQueue.Step step(Runnable telling) {
        return () -> {
            telling.run();
            return DONE;
        };
    }

    private long now() {
        return stage.node().time().now();
    }
}
