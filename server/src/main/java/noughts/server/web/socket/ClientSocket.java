package noughts.server.web.socket;

import java.util.function.BooleanSupplier;
import noughts.server.common.Refusal;
import noughts.server.live.Client;
import noughts.server.live.Client.FrameListener;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.async.Failures;
import noughts.server.protocol.ToClient;
import noughts.server.web.limits.Limits;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.OpCode;
import org.jspecify.annotations.Nullable;

/**
 * One WebSocket. After a hello or a seek, it passes each message to the listener that was returned. Nothing here
 * blocks.
 */
final class ClientSocket implements Client {
    private static final long HELLO_WITHIN_MS = 10_000;

    private final OpenSockets sockets;
    private final FlowControl flow;
    private final SocketTarget target;
    private final Limits.AddressLimits addressLimits;
    private final BooleanSupplier messageGate;
    private final long openedAt;
    private final Liveness liveness;
    private volatile boolean saidHello;
    private volatile @Nullable FrameListener frameListener;
    private boolean gone;

    ClientSocket(
            OpenSockets sockets,
            CoreSession session,
            SocketEndPoint endPoint,
            SocketTarget target,
            Limits.AddressLimits addressLimits,
            Limits limits) {
        this.sockets = sockets;
        this.target = target;
        this.addressLimits = addressLimits;
        flow = new FlowControl(
                session,
                endPoint,
                sockets.frameMemory(),
                sockets.time(),
                limits.framesASecond(),
                addressLimits.allowance().frames(),
                this::closed);
        messageGate = limits.messageGate();
        openedAt = sockets.time().now();
        liveness = new Liveness(openedAt);
    }

    FlowControl flow() {
        return flow;
    }

    void opened() {
        sockets.admit(this, addressLimits);
        flow.readNext();
    }

    /** A text message, or null for a binary one. */
    void receive(@Nullable String frame) {
        try {
            Refusal.Reason.RATE_LIMITED.unless(messageGate.getAsBoolean(), "too many messages; slow down");
            if (frame == null) {
                throw Refusal.Reason.BAD_REQUEST.because("frames must be text");
            }
            FrameListener arrived = frameListener;
            if (arrived == null) {
                enter(target.read(frame));
            } else {
                arrived.receive(frame);
            }
        } catch (Refusal refusal) {
            refuse(refusal);
        } catch (RuntimeException e) {
            refuse(Failures.refusal(e));
        }
    }

    private void enter(SocketTarget.Arrival arrival) {
        saidHello = true;
        try {
            adopt(arrival.enter(this, addressLimits));
        } catch (Refusal refusal) {
            dismiss(refusal);
        }
    }

    /** If the socket closed while it was joining, the listener is told at once. */
    private void adopt(FrameListener arrived) {
        synchronized (this) {
            frameListener = arrived;
            if (!gone) {
                return;
            }
        }
        arrived.leave();
    }

    /** A frame of any kind has come. */
    void heard() {
        FrameListener arrived = frameListener;
        if (liveness.hear(sockets.time().now()) && arrived != null) {
            arrived.silenceChanged();
        }
    }

    /** Called every second, from one thread. */
    void check(long now) {
        flow.check(now);
        if (flow.isHeldBack()) {
            // Its frames aren't being read, so a missing hello or pong isn't the client's fault.
            return;
        }
        if (liveness.isDead(now)) {
            flow.drop();
        } else if (saidHello) {
            checkLiveness(now);
        } else if (now - openedAt >= HELLO_WITHIN_MS) {
            close(CloseStatus.POLICY_VIOLATION, "no hello");
        }
    }

    private void checkLiveness(long now) {
        FrameListener arrived = frameListener;
        if (arrived != null && liveness.fallsSilent(now)) {
            arrived.silenceChanged();
        }
        if (liveness.takePing(now, arrived != null && arrived.isPingedOften())) {
            flow.send(new Frame(OpCode.PING));
        }
    }

    /**
     * Tells the listener, and stops counting against the limits at once. The connection stays for the closing
     * handshake.
     */
    void close(int status, String reason) {
        sockets.awaitHandshake(this);
        flow.close(status, reason);
        leave();
    }

    /** The connection has ended, which can be reported more than once. */
    void closed() {
        flow.release();
        sockets.forget(this);
        leave();
    }

    private void leave() {
        FrameListener leaving;
        synchronized (this) {
            if (gone) {
                return;
            }
            gone = true;
            leaving = frameListener;
        }
        addressLimits.giveBackSocket();
        if (leaving != null) {
            leaving.leave();
        }
    }

    @Override
    public void send(byte[] message) {
        allowance().chargeSend(message.length);
        flow.sendText(message);
    }

    @Override
    public void refuse(Refusal refusal) {
        sockets.refusals().count(refusal);
        send(ToClient.error(refusal));
    }

    @Override
    public void dismiss(Refusal refusal) {
        Refusal told = refusal.reason() == Refusal.Reason.LOBBY_NOT_FOUND ? addressLimits.notFound(refusal) : refusal;
        refuse(told);
        boolean forGood =
                told.reason() == Refusal.Reason.LOBBY_NOT_FOUND || told.reason() == Refusal.Reason.NOT_ALLOWED;
        close(forGood ? CloseStatus.POLICY_VIOLATION : CloseStatus.TRY_AGAIN_LATER, "refused");
    }

    @Override
    public void closeAsDeleted() {
        refuse(Refusal.lobbyNotFound());
        close(CloseStatus.POLICY_VIOLATION, "gone");
    }

    @Override
    public void closeToReconnect() {
        close(CloseStatus.SERVICE_RESTART, "restored");
    }

    @Override
    public boolean isSilent() {
        return liveness.isSilent();
    }

    @Override
    public boolean mayLookUp() {
        return addressLimits.mayLookUp();
    }

    @Override
    public Allowance allowance() {
        return addressLimits.allowance();
    }
}
