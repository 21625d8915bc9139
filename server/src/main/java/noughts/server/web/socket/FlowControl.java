package noughts.server.web.socket;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import noughts.server.live.allowance.Throttle;
import noughts.server.live.async.Time;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.OpCode;

/** Reads and writes one socket's frames, within its limits of rate and memory. Nothing here blocks. */
final class FlowControl {
    private static final long CLOSE_WITHIN_MS = 5000;
    private static final int MOST_UNSENT_FRAMES = 256;
    /** What Jetty holds for a frame besides its payload. */
    private static final int FRAME_BYTES = 256;

    private static final int MOST_STALLED_CHECKS = 15;
    private static final long OPEN = Long.MAX_VALUE;

    private final CoreSession session;
    private final SocketEndPoint endPoint;
    private final FrameMemory memory;
    private final Time time;
    private final int framesASecond;
    private final Throttle throttle;
    private final Runnable onDrop;
    private final AtomicInteger framesSinceCheck = new AtomicInteger();
    private final AtomicInteger unsentBytes = new AtomicInteger();
    private volatile long closingSince = OPEN;
    private final AtomicInteger heldBack = new AtomicInteger();
    private int stalledChecks;
    private int unfinishedBytes;
    private boolean released;

    FlowControl(
            CoreSession session,
            SocketEndPoint endPoint,
            FrameMemory memory,
            Time time,
            int framesASecond,
            Throttle throttle,
            Runnable onDrop) {
        this.throttle = throttle;
        this.session = session;
        this.endPoint = endPoint;
        this.memory = memory;
        this.time = time;
        this.framesASecond = framesASecond;
        this.onDrop = onDrop;
        session.setMaxOutgoingFrames(MOST_UNSENT_FRAMES);
    }

    boolean isClosing() {
        return closingSince != OPEN;
    }

    /** Whether a received frame is waiting in its address's throttle. Nothing more is read meanwhile. */
    boolean isHeldBack() {
        return heldBack.get() > 0;
    }

    /** Handles a frame as soon as its address's throttle allows. */
    void whenAllowed(Runnable take) {
        if (throttle.tryAcquire()) {
            take.run();
            return;
        }
        heldBack.incrementAndGet();
        throttle.enqueue(() -> {
            // Counted until it has been handled, so that a hello which was held back is never taken for a missing one.
            try {
                take.run();
            } finally {
                heldBack.decrementAndGet();
            }
        });
    }

    /** Asks for the next frame. A flood of any kind of frame is left unread until the next check. */
    void readNext() {
        if (framesSinceCheck.incrementAndGet() <= framesASecond && session.isInputOpen()) {
            session.demand();
        }
    }

    /** Says how much of an unfinished message is being kept. The socket is dropped if memory is short. */
    void keepUnfinished(int bytes) {
        long total;
        synchronized (this) {
            int kept = released ? 0 : bytes;
            total = memory.unfinished().addAndGet(kept - unfinishedBytes);
            unfinishedBytes = kept;
        }
        if (bytes > 0 && total > memory.mostBytes()) {
            drop();
        }
    }

    void sendText(byte[] text) {
        try {
            switch (writeAtOnce(text)) {
                case WHOLE -> {}
                // Queuing a ping makes Jetty flush the rest of the frame once the socket is writable.
                case PART -> send(new Frame(OpCode.PING));
                case NOTHING -> send(new Frame(OpCode.TEXT, ByteBuffer.wrap(text)));
            }
        } catch (IOException e) {
            drop();
        }
    }

    void send(Frame frame) {
        if (isClosing()) {
            return;
        }
        // A client that has stopped reading is dropped when its own queue is full, or sooner if memory is short.
        if (unsentBytes.get() > 0 && memory.unsent().get() > memory.mostBytes()) {
            drop();
            return;
        }
        int size = FRAME_BYTES + frame.getPayloadLength();
        addUnsent(size);
        Callback sent = Callback.from(() -> addUnsent(-size), failure -> {
            addUnsent(-size);
            // A send fails if another thread has begun to close, and that must not abort the handshake.
            if (!isClosing()) {
                drop();
            }
        });
        session.sendFrame(frame, sent, false);
    }

    /** Called every second, from one thread. */
    void check(long now) {
        if (framesSinceCheck.getAndSet(0) > framesASecond) {
            readNext();
        }
        stalledChecks = unsentBytes.get() > 0 ? stalledChecks + 1 : 0;
        if (stalledChecks >= MOST_STALLED_CHECKS || (isClosing() && now - closingSince >= CLOSE_WITHIN_MS)) {
            drop();
        }
    }

    /** Starts the closing handshake. Frames are still read until the client answers, or its time is up. */
    void close(int status, String reason) {
        if (!isClosing()) {
            closingSince = time.now();
            session.close(new HandshakeStatus(status, reason), Callback.NOOP);
        }
    }

    /** Ends it without a closing handshake, which a dead or stalled peer would never finish. */
    void drop() {
        closingSince = Math.min(closingSince, time.now());
        session.abort();
        onDrop.run();
    }

    /** The connection has ended. */
    synchronized void release() {
        released = true;

        keepUnfinished(0);
    }

    private SocketEndPoint.Written writeAtOnce(byte[] text) throws IOException {
        if (text.length > ShortFrames.MOST_BYTES || isClosing()) {
            return SocketEndPoint.Written.NOTHING;
        }
        return endPoint.writeAtOnce(ShortFrames.of(text), () -> unsentBytes.get() == 0 && session.isOutputOpen());
    }

    private void addUnsent(int bytes) {
        unsentBytes.addAndGet(bytes);
        memory.unsent().addAndGet(bytes);
    }

    /**
     * Jetty takes every standard status but 1000 as abnormal. It then discards the queued frames and closes at once,
     * so a client that is still sending gets a TCP reset, and sees 1006 in place of the error and the status.
     */
    private static final class HandshakeStatus extends CloseStatus {
        HandshakeStatus(int status, String reason) {
            super(status, reason);
        }

        @Override
        public boolean isAbnormal() {
            return false;
        }
    }

    /** The memory of the frames that all of this node's sockets hold. The limit applies to each counter. */
    record FrameMemory(long mostBytes, AtomicLong unsent, AtomicLong unfinished) {
        FrameMemory(long mostBytes) {
            this(mostBytes, new AtomicLong(), new AtomicLong());
        }
    }
}
