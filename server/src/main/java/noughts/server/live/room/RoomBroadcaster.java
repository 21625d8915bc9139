package noughts.server.live.room;

import static noughts.server.live.async.StepQueue.DONE;

import java.util.function.Predicate;
import java.util.function.Supplier;
import noughts.server.live.ClientSession;
import noughts.server.live.EntityContext;
import noughts.server.live.ScheduledStep;
import noughts.server.live.StepTimer;
import noughts.server.live.allowance.TokenBucket;
import noughts.server.live.async.StepQueue;
import noughts.server.room.Event;
import noughts.server.room.Room;
import org.jspecify.annotations.Nullable;

/** Decides when the whole room is sent, and to whom. It is written once for all, and the last version always arrives. */
final class RoomBroadcaster {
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

    private final EntityContext<Room> context;
    private final RoomSessions sessions;
    private final Supplier<byte[]> writer;
    private final Predicate<ClientSession> isAtFront;
    private final TokenBucket bucket = new TokenBucket(BYTES_A_SECOND);
    private final StepTimer everyoneAlarm;
    private final StepTimer frontAlarm;
    private long frontPausedUntil = Long.MIN_VALUE;
    private byte @Nullable [] written;
    private long writtenVersion;
    private long writtenAt;

    RoomBroadcaster(
            EntityContext<Room> context,
            RoomSessions sessions,
            Supplier<byte[]> writer,
            Predicate<ClientSession> isAtFront) {
        this.context = context;
        this.sessions = sessions;
        this.writer = writer;
        this.isAtFront = isAtFront;
        everyoneAlarm = context.newAlarm();
        frontAlarm = context.newAlarm();
    }

    void announce(Room before, Room after) {
        sessions.tellChanges();
        long waitMs = waitMs(before, after);
        if (waitMs == 0) {
            tellEveryone();
            return;
        }
        everyoneAlarm.set(new ScheduledStep(this, waitMs, step(this::tellEveryone)));
        frontAlarm.set(new ScheduledStep(this, Math.max(frontPausedUntil, now()) - now(), step(this::tellFront)));
    }

    void tellEverything(ClientSession session) {
        sessions.tellEverything(session, message());
    }

    /** Brings one socket up to date without waiting. */
    void tellNow(ClientSession session) {
        sessions.tellRoom(session::equals, this::message);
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
                || before.joinPolicy().locked() != after.joinPolicy().locked();
        return bucket.waitMs(newSettings ? BURST_BYTES_FOR_SETTINGS : BURST_BYTES, now());
    }

    private void tellEveryone() {
        close();
        bucket.spend(message().length, now());
        sessions.tellRoom(session -> true, this::message);
    }

    private void tellFront() {
        frontPausedUntil = now() + FRONT_PAUSE_MS;
        sessions.tellRoom(isAtFront, this::message);
    }

    private byte[] message() {
        long version = context.replica().state().version();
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
        return context.node().time().now();
    }
}
