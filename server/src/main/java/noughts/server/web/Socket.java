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
    /** Well inside the 60 s after which proxies close a quiet connection. */
    private static final long PING_AFTER_MS = 20_000;

    private static final long DEAD_AFTER_MS = 55_000;
    private static final long CLOSE_WITHIN_MS = 5000;
    private static final int MOST_UNSENT_FRAMES = 256;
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
    private final AtomicInteger unsent = new AtomicInteger();
    private volatile @Nullable Visitor visitor;
    private volatile long heardAt;
    private volatile long closingSince = OPEN;
    private long pingedAt;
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
        heardAt = openedAt;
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
        Visitor arrived = sockets.arrive(code, key, this);
        synchronized (this) {
            visitor = arrived;
            if (!gone) {
                return;
            }
        }
        arrived.leave();
    }

    void heard() {
        heardAt = sockets.now();
    }

    /** Called every second, from one thread. */
    void check(long now) {
        if (framesSinceCheck.getAndSet(0) > mostFrames) {
            readOn();
        }
        stalledChecks = unsent.get() > 0 ? stalledChecks + 1 : 0;
        if (now - heardAt >= DEAD_AFTER_MS
                || stalledChecks >= MOST_STALLED_CHECKS
                || (closingSince != OPEN && now - closingSince >= CLOSE_WITHIN_MS)) {
            drop();
        } else if (visitor == null && now - openedAt >= HELLO_WITHIN_MS) {
            close(CloseStatus.POLICY_VIOLATION, "no hello");
        } else if (now - Math.max(heardAt, pingedAt) >= PING_AFTER_MS) {
            pingedAt = now;
            send(new Frame(OpCode.PING));
        }
    }

    /** Asks for the next frame. A flood of any kind of frame is left unread until the next check. */
    void readOn() {
        if (framesSinceCheck.incrementAndGet() <= mostFrames && session.isInputOpen()) {
            session.demand();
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
        int size = frame.getPayloadLength();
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
