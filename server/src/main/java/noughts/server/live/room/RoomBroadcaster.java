package noughts.server.live.room;

import static noughts.server.live.async.StepQueue.DONE;

import java.util.function.Predicate;
import java.util.function.Supplier;
import noughts.server.live.ClientSession;
import noughts.server.live.EntityContext;
import noughts.server.live.StepTimer;
import noughts.server.live.StepTimer.ScheduledStep;
import noughts.server.live.allowance.TokenBucket;
import noughts.server.live.async.StepQueue;
import noughts.server.room.Event;
import noughts.server.room.Room;
import org.jspecify.annotations.Nullable;

/** Decides when the whole room is sent, and to whom. All share one message, and the last version always arrives. */
final class RoomBroadcaster {
    /** For each socket, so that a large room costs a phone no more than a small one. */
    private static final int BYTES_A_SECOND = 3000;
    /** Enough to send each change of a small room at once. */
    private static final int BURST_BYTES = 24_000;

    /** A larger burst, so that changes of settings are sent at once unless there are many. */
    private static final int BURST_BYTES_FOR_SETTINGS = 120_000;

    /** How often the organiser and the projectors are updated while a large room's other sessions wait. */
    private static final long PRIORITY_PAUSE_MS = 750;

    /** The message includes the time left, so it is reused only briefly. */
    private static final long FRESH_MS = 100;

    private final EntityContext<Room> context;
    private final RoomSessions sessions;
    private final Supplier<byte[]> writer;
    private final Predicate<ClientSession> hasPriority;
    private final TokenBucket bucket = new TokenBucket(BYTES_A_SECOND);
    private final StepTimer everyoneTimer;
    private final StepTimer priorityTimer;
    private long priorityPausedUntil = Long.MIN_VALUE;
    private byte @Nullable [] written;
    private long writtenVersion;
    private long writtenAt;

    RoomBroadcaster(
            EntityContext<Room> context,
            RoomSessions sessions,
            Supplier<byte[]> writer,
            Predicate<ClientSession> hasPriority) {
        this.context = context;
        this.sessions = sessions;
        this.writer = writer;
        this.hasPriority = hasPriority;
        everyoneTimer = context.newTimer();
        priorityTimer = context.newTimer();
    }

    void broadcastChange(Room before, Room after) {
        sessions.sendChangedStatuses();
        broadcastAfter(waitMs(before, after));
    }

    void broadcastPresence() {
        if (!context.participants().sessions().isEmpty()) {
            broadcastAfter(bucket.waitMs(BURST_BYTES, now()));
        }
    }

    private void broadcastAfter(long waitMs) {
        if (waitMs == 0) {
            sendToEveryone();
            return;
        }
        everyoneTimer.set(new ScheduledStep(this, waitMs, step(this::sendToEveryone)));
        priorityTimer.set(new ScheduledStep(
                this, Math.max(priorityPausedUntil, now()) - now(), step(this::sendToPrioritySessions)));
    }

    void sendFullState(ClientSession session) {
        sessions.sendFullState(session, message());
    }

    /** Brings one socket up to date without waiting. */
    void sendNow(ClientSession session) {
        sessions.sendRoom(session::equals, this::message);
    }

    void forgetMessage() {
        written = null;
    }

    void close() {
        everyoneTimer.clear();
        priorityTimer.clear();
    }

    private long waitMs(Room before, Room after) {
        Event was = before.event();
        Event is = after.event();
        if (was.number() != is.number() || was.stage() != is.stage()) {
            return 0;
        }
        boolean newSettings = !before.settings().equals(after.settings())
                || before.joinPolicy().locked() != after.joinPolicy().locked()
                || was.isPaused() != is.isPaused();
        return bucket.waitMs(newSettings ? BURST_BYTES_FOR_SETTINGS : BURST_BYTES, now());
    }

    private void sendToEveryone() {
        close();
        bucket.spend(message().length, now());
        sessions.sendRoom(session -> true, this::message);
    }

    private void sendToPrioritySessions() {
        priorityPausedUntil = now() + PRIORITY_PAUSE_MS;
        sessions.sendRoom(hasPriority, this::message);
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

    private static StepQueue.Step step(Runnable action) {
        return () -> {
            action.run();
            return DONE;
        };
    }

    private long now() {
        return context.node().time().now();
    }
}
