package noughts.server.web;

import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import noughts.server.web.limits.HttpConnections;
import noughts.server.web.limits.MeteredEndPoint;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.Invocable;
import org.eclipse.jetty.websocket.core.WebSocketConnection;
import org.jspecify.annotations.Nullable;

/**
 * Reads WebSocket frames on Jetty's selector thread, which saves a thread hop for every move. Jetty has no setting for
 * this: it takes every WebSocket handler to be one that may block. Ours must not, or it stalls every socket.
 */
final class SelectorConnector extends ServerConnector {
    private final HttpConnections connections;

    SelectorConnector(Server server, HttpConfiguration http, HttpConnections connections) {
        super(server, new HttpConnectionFactory(http));
        this.connections = connections;
    }

    @Override
    protected SocketChannelEndPoint newEndPoint(SocketChannel channel, ManagedSelector selector, SelectionKey key) {
        var endPoint = new MeteredEndPoint(channel, selector, key, getScheduler(), connections) {
            @Override
            public @Nullable Runnable onSelected() {
                Runnable task = super.onSelected();
                return task != null && getConnection() instanceof WebSocketConnection
                        ? Invocable.from(Invocable.InvocationType.NON_BLOCKING, task)
                        : task;
            }
        };
        endPoint.setIdleTimeout(getIdleTimeout());
        return endPoint;
    }
}
