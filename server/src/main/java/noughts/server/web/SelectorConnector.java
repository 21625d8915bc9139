package noughts.server.web;

import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.concurrent.Executor;
import noughts.server.web.limits.HttpConnections;
import noughts.server.web.socket.SocketEndPoint;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SelectorManager;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.Scheduler;

/** Jetty's connector, with our own selectors and end points. */
final class SelectorConnector extends ServerConnector {
    private static final int JETTYS_CHOICE = -1;
    /** Jetty would choose by the size of the thread pool, which is small. */
    private static final int SELECTORS =
            Math.max(1, Math.min(6, Runtime.getRuntime().availableProcessors() / 2));

    private final HttpConnections connections;

    SelectorConnector(Server server, HttpConfiguration http, HttpConnections connections) {
        super(server, JETTYS_CHOICE, SELECTORS, new HttpConnectionFactory(http));
        this.connections = connections;
    }

    @Override
    protected SelectorManager newSelectorManager(Executor executor, Scheduler scheduler, int selectors) {
        return new ServerConnectorManager(executor, scheduler, selectors) {
            @Override
            protected ManagedSelector newSelector(int id) {
                return new SpacedSelector(this, id);
            }
        };
    }

    @Override
    protected SocketChannelEndPoint newEndPoint(SocketChannel channel, ManagedSelector selector, SelectionKey key) {
        var endPoint = new SocketEndPoint(channel, selector, key, getScheduler(), connections);
        endPoint.setIdleTimeout(getIdleTimeout());
        return endPoint;
    }
}
