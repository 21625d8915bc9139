package noughts.server.web.limits;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import noughts.server.common.Refusal;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.thread.Scheduler;
import org.jspecify.annotations.Nullable;

/** A connection that counts among the {@link HttpConnections} until it closes or becomes a socket. */
public class MeteredEndPoint extends SocketChannelEndPoint {
    private final HttpConnections connections;
    private volatile @Nullable HttpMemoryMeter meter;

    public MeteredEndPoint(
            SocketChannel channel,
            ManagedSelector selector,
            SelectionKey key,
            Scheduler scheduler,
            HttpConnections connections) {
        super(channel, selector, key, scheduler);
        this.connections = connections;
    }

    public static MeteredEndPoint of(Request request) {
        return (MeteredEndPoint) request.getConnectionMetaData().getConnection().getEndPoint();
    }

    public void tellMeter(Consumer<HttpMemoryMeter> update) {
        HttpMemoryMeter running = meter;
        if (running != null) {
            update.accept(running);
        }
    }

    /** Work that waits keeps its request in memory, so the connection counts until it is done, even if it closes. */
    public <T> CompletableFuture<T> countDuring(Supplier<CompletableFuture<T>> work) {
        HttpMemoryMeter running = meter;
        if (running == null || !running.retain()) {
            return failedFuture(Refusal.Reason.UNAVAILABLE.because("the connection has closed"));
        }
        return completedFuture(work).thenCompose(Supplier::get).whenComplete((result, failure) -> running.release());
    }

    @Override
    public void onOpen() {
        super.onOpen();
        var opened = new HttpMemoryMeter(connections.open(getChannel().socket().getInetAddress(), this::close));
        meter = opened;
        // The HTTP connection closes when Jetty releases it, and also on an upgrade to WebSocket.
        getConnection().addEventListener(new Connection.Listener() {
            @Override
            public void onClosed(Connection http) {
                meter = null;
                opened.release();
            }
        });
        opened.opened();
    }

    @Override
    public int fill(ByteBuffer buffer) throws IOException {
        int count = super.fill(buffer);
        HttpMemoryMeter running = meter;
        if (running != null && count > 0 && !running.read(buffer, count)) {
            BufferUtil.clear(buffer);
            return -1;
        }
        return count;
    }
}
