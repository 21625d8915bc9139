package noughts.server.live;

import java.util.concurrent.atomic.AtomicLong;
import noughts.server.common.Refusal;

/** Bounds the memory of the messages that wait in all of this node's queues together. */
final class Backlog {
    private final long mostBytes;
    private final AtomicLong bytes = new AtomicLong();

    Backlog(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    static Refusal refusal() {
        return Refusal.Reason.UNAVAILABLE.because("too many messages are waiting; try again shortly");
    }

    /**
     * Makes room for a message if there is any. Half is kept for senders who have little waiting, so that a flood
     * refuses the flooders and not the players beside them.
     */
    boolean take(int size, boolean senderHasLittleWaiting) {
        if (bytes.addAndGet(size) <= (senderHasLittleWaiting ? mostBytes : mostBytes / 2)) {
            return true;
        }
        giveBack(size);
        return false;
    }

    void giveBack(int size) {
        bytes.addAndGet(-size);
    }

    long bytes() {
        return bytes.get();
    }
}
