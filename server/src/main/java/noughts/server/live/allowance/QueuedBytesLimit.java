package noughts.server.live.allowance;

import java.util.concurrent.atomic.AtomicLong;
import noughts.server.common.Refusal;

/** Bounds the memory of the messages that wait in all of this node's queues together. */
public final class QueuedBytesLimit {
    private final long mostBytes;
    private final AtomicLong bytes = new AtomicLong();

    public QueuedBytesLimit(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    public static Refusal refusal() {
        return Refusal.Reason.UNAVAILABLE.because("too many messages are waiting; try again shortly");
    }

    /**
     * Reserves memory for a message, and returns whether there was enough. Half is only for senders who have little
     * waiting, so that during a flood only the flooders are refused.
     */
    public boolean take(int size, boolean senderHasLittleWaiting) {
        if (bytes.addAndGet(size) <= (senderHasLittleWaiting ? mostBytes : mostBytes / 2)) {
            return true;
        }
        release(size);
        return false;
    }

    public void release(int size) {
        bytes.addAndGet(-size);
    }

    public long bytes() {
        return bytes.get();
    }
}
