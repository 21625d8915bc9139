package noughts.server.live;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.live.Client.FrameListener;
import noughts.server.live.allowance.QueuedBytesLimit;
import noughts.server.live.async.StepQueue;
import org.jspecify.annotations.Nullable;

/** A socket that has said hello. A limited number of its messages wait in the entity's queue, and run in order. */
public final class ClientSession implements FrameListener {
    /** More than a rate-limited socket can send in one burst. */
    private static final int MOST_WAITING = 256;
    /** The page sends a ping after each command. */
    private static final int LITTLE_WAITING = 2;
    /** The memory of a waiting step, without its message. */
    private static final int STEP_BYTES = 256;

    // Only steps use these.
    boolean admitted;
    /** It was sent {@code unavailable}, and needs a state to learn whether its command was stored. */
    boolean awaitsState;

    private final LiveEntity<?, ?> entity;
    private final QueuedBytesLimit queuedBytes;
    private final Client client;
    private final @Nullable Key key;
    private final AtomicInteger waiting = new AtomicInteger();
    private final AtomicBoolean stateIsQueued = new AtomicBoolean();
    private volatile boolean pingedOften;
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

    /** Whether it is among the entity's {@link Participants}. Call it only from a step. */
    public boolean isAdmitted() {
        return admitted;
    }

    @Override
    public boolean isPingedOften() {
        return pingedOften;
    }

    public void setPingedOften(boolean often) {
        pingedOften = often;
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

    /** Whether it closed before it was admitted, with no message waiting. */
    boolean closedWithoutCommands() {
        return left && hasNothingWaiting();
    }

    boolean hasNothingWaiting() {
        return waiting.get() == 0;
    }

    /** Returns whether it was queued. */
    boolean queueCommand(int characters, StepQueue.Step step) {
        boolean queued = queue(STEP_BYTES + Character.BYTES * characters, step);
        // Clients wait for a state after a refused command. One answers all the refusals before it.
        if (!queued && stateIsQueued.compareAndSet(false, true)) {
            entity.add(() -> {
                stateIsQueued.set(false);
                entity.commands().sendState(this);
                return StepQueue.DONE;
            });
        }
        return queued;
    }

    void queuePing(StepQueue.Step step) {
        queue(STEP_BYTES, step);
    }

    /** Adds a step, or sends a refusal if too much is waiting. Returns whether it was added. */
    private boolean queue(int bytes, StepQueue.Step step) {
        int ahead = waiting.getAndIncrement();
        if (ahead >= MOST_WAITING || entity.isQueueFull() || !queuedBytes.take(bytes, ahead < LITTLE_WAITING)) {
            waiting.decrementAndGet();
            client.refuse(QueuedBytesLimit.refusal());
            return false;
        }
        entity.add(client.allowance(), () -> {
            waiting.decrementAndGet();
            queuedBytes.release(bytes);
            return admitted ? step.start() : StepQueue.DONE;
        });
        return true;
    }
}
