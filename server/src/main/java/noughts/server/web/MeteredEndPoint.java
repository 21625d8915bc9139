package noughts.server.web;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.function.Consumer;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.util.thread.Scheduler;
import org.jspecify.annotations.Nullable;

/** A connection that counts among the {@link HttpConnections} until it closes or becomes a socket. */
class MeteredEndPoint extends SocketChannelEndPoint {
    private final HttpConnections connections;
    private volatile @Nullable HttpMeter meter;

    MeteredEndPoint(
            SocketChannel channel,
            ManagedSelector selector,
            SelectionKey key,
            Scheduler scheduler,
            HttpConnections connections) {
        super(channel, selector, key, scheduler);
        this.connections = connections;
    }

    void tellMeter(Consumer<HttpMeter> news) {
        HttpMeter running = meter;
        if (running != null) {
            news.accept(running);
        }
    }

    @Override
    public void onOpen() {
        super.onOpen();
        meter = new HttpMeter(connections.open(getChannel().socket().getInetAddress(), this::close));
        tellMeter(HttpMeter::opened);
    }

    @Override
    public int fill(ByteBuffer buffer) throws IOException {
        int count = super.fill(buffer);
        HttpMeter running = meter;
        if (running != null && count > 0) {
            running.read(buffer, count);
        }
        return count;
    }

    @Override
    public void upgrade(Connection socket) {
        stopMeter();
        super.upgrade(socket);
    }

    @Override
    public void onClose(@Nullable Throwable cause) {
        stopMeter();
        super.onClose(cause);
    }

    private void stopMeter() {
        tellMeter(HttpMeter::end);
        meter = null;
    }
}
