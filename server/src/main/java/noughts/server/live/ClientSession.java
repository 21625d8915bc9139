package noughts.server.live;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.live.allowance.QueuedBytesLimit;
import noughts.server.live.async.StepQueue;
import org.jspecify.annotations.Nullable;

/** A socket that has said hello. Its messages wait in the queue within a limit, and are answered in order. */
public final class ClientSession implements FrameListener {
    /** More than a rate-limited socket can send in one burst. */
    private static final int MOST_WAITING = 256;
    /** The page sends a ping after each command. */
    private static final int LITTLE_WAITING = 2;
    /** A waiting step without its text. */
    private static final int STEP_BYTES = 256;

    // Only steps use these.
    boolean admitted;
    /** It was told {@code unavailable}, and only a state can tell it what became of its command. */
    boolean awaitsState;

    private final LiveEntity<?, ?> entity;
    private final QueuedBytesLimit queuedBytes;
    private final Client client;
    private final @Nullable Key key;
    private final AtomicInteger waiting = new AtomicInteger();
    private final AtomicBoolean stateIsComing = new AtomicBoolean();
    private volatile boolean watchedClosely;
    private volatile boolean left;

    ClientSession(LiveEntity<?, ?> entity, QueuedBytesLimit queuedBytes, Client client, @Nullable Key key) {
        this.entity = entity;
        this.queuedBytes = queuedBytes;
        this.client = client;
        this.key = key;
    }

    public Client client() {
        return client;
    }

    public @Nullable Key key() {
        return key;
    }

    /** Whether it is in the audience. Only a step may ask. */
    public boolean isAdmitted() {
        return admitted;
    }

    @Override
    public boolean isWatchedClosely() {
        return watchedClosely;
    }

    public void watchClosely(boolean closely) {
        watchedClosely = closely;
    }

    @Override
    public void receive(String frame) throws Refusal {
        entity.commands().receive(this, frame);
    }

    @Override
    public void silenceChanged() {
        entity.recount();
    }

    @Override
    public void leave() {
        left = true;
        entity.leave(this);
    }

    /** Whether it closed before its turn to be greeted, with nothing to say. */
    boolean cameAndWent() {
        return left && hasNothingWaiting();
    }

    boolean hasNothingWaiting() {
        return waiting.get() == 0;
    }

    /** Returns whether there was room. */
    boolean queueCommand(int characters, StepQueue.Step step) {
        boolean queued = queue(STEP_BYTES + Character.BYTES * characters, step);
        // Clients wait for a state after a refused command. One answers all the refusals before it.
        if (!queued && stateIsComing.compareAndSet(false, true)) {
            entity.add(() -> {
                stateIsComing.set(false);
                entity.commands().sendState(this);
                return StepQueue.DONE;
            });
        }
        return queued;
    }

    void queuePing(StepQueue.Step step) {
        queue(STEP_BYTES, step);
    }

    /** Adds a step or refuses it, and returns which. */
    private boolean queue(int bytes, StepQueue.Step step) {
        int ahead = waiting.getAndIncrement();
        if (ahead >= MOST_WAITING || entity.isSwamped() || !queuedBytes.take(bytes, ahead < LITTLE_WAITING)) {
            waiting.decrementAndGet();
            client.refuse(QueuedBytesLimit.refusal());
            return false;
        }
        entity.add(client.allowance(), () -> {
            waiting.decrementAndGet();
            queuedBytes.giveBack(bytes);
            return admitted ? step.start() : StepQueue.DONE;
        });
        return true;
    }
}
