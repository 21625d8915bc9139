package noughts.server.web;

import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import noughts.server.live.Client;
import noughts.server.live.Failures;
import noughts.server.live.Visitor;
import noughts.server.lobby.Code;
import noughts.server.lobby.Key;
import noughts.server.lobby.Refusal;
import noughts.server.protocol.FromClient;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.OpCode;
import org.jspecify.annotations.Nullable;

/** One WebSocket: it limits and reads frames, and passes them to the lobby. Nothing here blocks. */
final class Socket implements Client {
    private static final long HELLO_WITHIN_MS = 10_000;
    private static final long CLOSE_WITHIN_MS = 5000;
    private static final int MOST_UNSENT_FRAMES = 256;
    /** What Jetty holds for a frame besides its payload. */
    private static final int FRAME_BYTES = 256;

    private static final int MOST_STALLED_CHECKS = 15;
    private static final long OPEN = Long.MAX_VALUE;

    private final Sockets sockets;
    private final CoreSession session;
    private final @Nullable Code code;
    private final Limits.Allowance allowance;
    private final BooleanSupplier messageGate;
    private final int mostFrames;
    private final AtomicInteger framesSinceCheck = new AtomicInteger();
    private final long openedAt;
    private final Pulse pulse;
    private final AtomicInteger unsent = new AtomicInteger();
    private volatile boolean saidHello;
    private volatile @Nullable Visitor visitor;
    private volatile long closingSince = OPEN;
    private int unfinished;
    private int stalledChecks;
    private boolean gone;

    Socket(Sockets sockets, CoreSession session, @Nullable Code code, Limits.Allowance allowance, Limits limits) {
        this.sockets = sockets;
        this.session = session;
        this.code = code;
        this.allowance = allowance;
        messageGate = limits.messageGate();
        mostFrames = limits.framesASecond();
        openedAt = sockets.now();
        pulse = new Pulse(openedAt);
        session.setMaxOutgoingFrames(MOST_UNSENT_FRAMES);
    }

    void opened() {
        sockets.admit(this, allowance);
        readOn();
    }

    /** A text message, or null for a binary one. */
    void receive(@Nullable String frame) {
        if (closingSince != OPEN) {
            return;
        }
        try {
            Refusal.Reason.RATE_LIMITED.unless(messageGate.getAsBoolean(), "too many messages; slow down");
            if (frame == null) {
                throw Refusal.Reason.BAD_REQUEST.because("frames must be text");
            }
            handle(frame);
        } catch (Refusal refusal) {
            refuse(refusal);
        } catch (RuntimeException e) {
            refuse(Failures.refusal(e));
        }
    }

    private void handle(String frame) throws Refusal {
        Visitor greeted = visitor;
        if (greeted == null) {
            hello(FromClient.hello(frame));
            return;
        }
        FromClient.afterHello(frame, greeted.hasKey()).ifPresentOrElse(greeted::send, greeted::ping);
    }

    private void hello(@Nullable Key key) {
        if (code == null) {
            dismiss(Refusal.lobbyNotFound());
            return;
        }
        saidHello = true;
        Visitor arrived;
        try {
            arrived = sockets.arrive(code, key, this);
        } catch (Refusal refusal) {
            dismiss(refusal);
            return;
        }
        synchronized (this) {
            visitor = arrived;
            if (!gone) {
                return;
            }
        }
        arrived.leave();
    }

    void heard() {
        Visitor greeted = visitor;
        if (pulse.hear(sockets.now()) && greeted != null) {
            greeted.silenceChanged();
        }
    }

    /** Called every second, from one thread. */
    void check(long now) {
        if (framesSinceCheck.getAndSet(0) > mostFrames) {
            readOn();
        }
        stalledChecks = unsent.get() > 0 ? stalledChecks + 1 : 0;
        if (pulse.isDead(now)
                || stalledChecks >= MOST_STALLED_CHECKS
                || (closingSince != OPEN && now - closingSince >= CLOSE_WITHIN_MS)) {
            drop();
        } else if (saidHello) {
            checkPulse(now);
        } else if (now - openedAt >= HELLO_WITHIN_MS) {
            close(CloseStatus.POLICY_VIOLATION, "no hello");
        }
    }

    private void checkPulse(long now) {
        Visitor greeted = visitor;
        if (greeted != null && pulse.fallsSilent(now)) {
            greeted.silenceChanged();
        }
        if (pulse.takePing(now, greeted != null && greeted.isPlaying())) {
            send(new Frame(OpCode.PING));
        }
    }

    /** Asks for the next frame. A flood of any kind of frame is left unread until the next check. */
    void readOn() {
        if (framesSinceCheck.incrementAndGet() <= mostFrames && session.isInputOpen()) {
            session.demand();
        }
    }

    /** Says how much of an unfinished message is being kept. It goes if memory is short. */
    void keepsUnfinished(int bytes) {
        synchronized (this) {
            int kept = gone ? 0 : bytes;
            sockets.addUnfinished(kept - unfinished);
            unfinished = kept;
        }
        if (bytes > 0 && sockets.hasTooMuchUnfinished()) {
            drop();
        }
    }

    /** The connection has ended, which can be reported more than once. */
    void closed() {
        Visitor leaving;
        synchronized (this) {
            if (gone) {
                return;
            }
            gone = true;
            leaving = visitor;
        }
        keepsUnfinished(0);
        allowance.giveBackSocket();
        sockets.forget(this);
        if (leaving != null) {
            leaving.leave();
        }
    }

    @Override
    public void send(byte[] message) {
        send(new Frame(OpCode.TEXT, ByteBuffer.wrap(message)));
    }

    void send(Frame frame) {
        if (closingSince != OPEN) {
            return;
        }
        // A client that has stopped reading goes when its own queue is full, or sooner if memory is short.
        if (unsent.get() > 0 && sockets.isBacklogged()) {
            drop();
            return;
        }
        int size = FRAME_BYTES + frame.getPayloadLength();
        hold(size);
        Callback sent = Callback.from(() -> hold(-size), failure -> {
            hold(-size);
            drop();
        });
        session.sendFrame(frame, sent, false);
    }

    @Override
    public void refuse(Refusal refusal) {
        send(sockets.error(refusal));
    }

    @Override
    public void dismiss(Refusal refusal) {
        Refusal told = refusal.reason() == Refusal.Reason.LOBBY_NOT_FOUND ? allowance.unknownCode() : refusal;
        refuse(told);
        boolean forGood = told.reason() == Refusal.Reason.LOBBY_NOT_FOUND;
        close(forGood ? CloseStatus.POLICY_VIOLATION : CloseStatus.TRY_AGAIN_LATER, "refused");
    }

    @Override
    public void startOver() {
        close(CloseStatus.SERVICE_RESTART, "restored");
    }

    @Override
    public boolean isSilent() {
        return pulse.isSilent();
    }

    @Override
    public boolean mayLookUp() {
        return allowance.mayLookUp();
    }

    void close(int status, String reason) {
        if (closingSince == OPEN) {
            closingSince = sockets.now();
            session.close(status, reason, Callback.NOOP);
        }
    }

    private void hold(int size) {
        unsent.addAndGet(size);
        sockets.addBacklog(size);
    }

    /** Without a closing handshake, which a dead or stalled peer would never finish. */
    private void drop() {
        closingSince = Math.min(closingSince, sockets.now());
        session.abort();
        closed();
    }
}
