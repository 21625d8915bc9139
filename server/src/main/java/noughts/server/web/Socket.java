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
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;

/** One WebSocket: it limits and reads frames, and passes them to the lobby. Nothing here blocks. */
final class Socket implements Client {
    private static final long HELLO_WITHIN_MS = 10_000;
    /** Well inside the 60 s after which proxies close a quiet connection. */
    private static final long PING_AFTER_MS = 20_000;

    private static final long DEAD_AFTER_MS = 55_000;
    private static final long CLOSE_WITHIN_MS = 5000;
    private static final int MOST_UNSENT_FRAMES = 256;
    private static final long OPEN = Long.MAX_VALUE;

    private final Sockets sockets;
    private final Session session;
    private final @Nullable Code code;
    private final Limits.Allowance allowance;
    private final BooleanSupplier messageGate;
    private final long openedAt;
    private final AtomicInteger unsent = new AtomicInteger();
    private volatile @Nullable Visitor visitor;
    private volatile long heardAt;
    private volatile long closingSince = OPEN;
    private long pingedAt;
    private boolean gone;

    Socket(Sockets sockets, Session session, @Nullable Code code, Limits.Allowance allowance, BooleanSupplier gate) {
        this.sockets = sockets;
        this.session = session;
        this.code = code;
        this.allowance = allowance;
        messageGate = gate;
        openedAt = sockets.now();
        heardAt = openedAt;
        session.setMaxOutgoingFrames(MOST_UNSENT_FRAMES);
    }

    /** A text frame, or null for a binary one. */
    void receive(@Nullable String frame) {
        heard();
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
        FromClient.afterHello(frame).ifPresentOrElse(greeted::send, greeted::ping);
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
        if (now - heardAt >= DEAD_AFTER_MS || (closingSince != OPEN && now - closingSince >= CLOSE_WITHIN_MS)) {
            drop();
        } else if (visitor == null && now - openedAt >= HELLO_WITHIN_MS) {
            close(StatusCode.POLICY_VIOLATION, "no hello");
        } else if (now - Math.max(heardAt, pingedAt) >= PING_AFTER_MS) {
            pingedAt = now;
            session.sendPing(ByteBuffer.allocate(0), Callback.NOOP);
        }
    }

    /** Called once, when the connection has ended. */
    void closed() {
        Visitor leaving;
        synchronized (this) {
            gone = true;
            leaving = visitor;
        }
        allowance.giveBackSocket();
        if (leaving != null) {
            leaving.leave();
        }
    }

    @Override
    public void send(String message) {
        if (closingSince != OPEN) {
            return;
        }
        // A client that has stopped reading goes when its own queue is full, or sooner if memory is short.
        if (unsent.get() > 0 && sockets.isBacklogged()) {
            drop();
            return;
        }
        int size = message.length();
        hold(size);
        session.sendText(message, Callback.from(() -> hold(-size), failure -> {
            hold(-size);
            drop();
        }));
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
        close(forGood ? StatusCode.POLICY_VIOLATION : StatusCode.TRY_AGAIN_LATER, "refused");
    }

    @Override
    public void startOver() {
        close(StatusCode.SERVICE_RESTART, "restored");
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
        session.disconnect();
        sockets.closed(session);
    }
}
