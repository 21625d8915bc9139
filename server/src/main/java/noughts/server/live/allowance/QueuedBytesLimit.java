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
     * Makes room for a message if there is any. Half is kept for senders who have little waiting, so that a flood
     * refuses the flooders and not the players beside them.
     */
    public boolean take(int size, boolean senderHasLittleWaiting) {
        if (bytes.addAndGet(size) <= (senderHasLittleWaiting ? mostBytes : mostBytes / 2)) {
            return true;
        }
        giveBack(size);
        return false;
    }

    public void giveBack(int size) {
        bytes.addAndGet(-size);
    }

    public long bytes() {
        return bytes.get();
    }
}
