package noughts.server.web.socket;

import java.util.concurrent.atomic.AtomicLong;

/** The memory of the frames that all of this node's sockets hold. Each of the two sorts has the same limit. */
record FrameMemory(long mostBytes, AtomicLong unsent, AtomicLong unfinished) {
    FrameMemory(long mostBytes) {
        this(mostBytes, new AtomicLong(), new AtomicLong());
    }
}
