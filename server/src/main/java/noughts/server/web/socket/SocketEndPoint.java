package noughts.server.web.socket;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.function.BooleanSupplier;
import noughts.server.web.limits.HttpConnections;
import noughts.server.web.limits.MeteredEndPoint;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.thread.Invocable;
import org.eclipse.jetty.util.thread.Scheduler;
import org.eclipse.jetty.websocket.core.WebSocketConnection;
import org.jspecify.annotations.Nullable;

/** A connection that, as a WebSocket, reads on the selector's thread and can write past Jetty's queue. */
public final class SocketEndPoint extends MeteredEndPoint {
    enum Written {
        WHOLE,
        /** The rest is sent before whatever Jetty writes next. */
        PART,
        NOTHING
    }

    private final Object writing = new Object();
    private @Nullable ByteBuffer rest;

    public SocketEndPoint(
            SocketChannel channel,
            ManagedSelector selector,
            SelectionKey key,
            Scheduler scheduler,
            HttpConnections connections) {
        super(channel, selector, key, scheduler, connections);
    }

    /**
     * Frames are read on the selector's own thread, which saves a thread hop for every move. Jetty has no setting for
     * this: it takes every WebSocket handler to be one that may block. Ours must not, or it stalls every socket.
     */
    @Override
    public @Nullable Runnable onSelected() {
        Runnable task = super.onSelected();
        return task != null && getConnection() instanceof WebSocketConnection
                ? Invocable.from(Invocable.InvocationType.NON_BLOCKING, task)
                : task;
    }

    /**
     * Jetty ends its half of the connection with the closing frame. A proxy then closes both halves, before the client
     * has answered. So a WebSocket's connection stays open until the handshake is over.
     */
    @Override
    protected void doShutdownOutput() {
        if (!(getConnection() instanceof WebSocketConnection)) {
            super.doShutdownOutput();
        }
    }

    /**
     * Writes a frame straight to the channel, which costs less than Jetty's queue.
     *
     * @param isNext whether no earlier frame is queued; called under the lock that Jetty's writes also take
     */
    Written writeAtOnce(ByteBuffer frame, BooleanSupplier isNext) throws IOException {
        synchronized (writing) {
            if (rest != null || !isNext.getAsBoolean() || getChannel().write(frame) == 0) {
                return Written.NOTHING;
            }
            if (!frame.hasRemaining()) {
                return Written.WHOLE;
            }
            rest = BufferUtil.copy(frame);
            return Written.PART;
        }
    }

    @Override
    public boolean flush(ByteBuffer... buffers) throws IOException {
        synchronized (writing) {
            if (rest != null && !super.flush(rest)) {
                return false;
            }
            rest = null;
            return super.flush(buffers);
        }
    }
}
