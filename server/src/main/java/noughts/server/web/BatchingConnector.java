package noughts.server.web;

import java.io.IOException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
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

/** A Jetty connector that batches reads under load, and gives each connection a {@link SocketEndPoint}. */
final class BatchingConnector extends ServerConnector {
    private static final int JETTYS_CHOICE = -1;
    /** Jetty would choose by the size of the thread pool, which is small. */
    private static final int SELECTORS =
            Math.max(1, Math.min(6, Runtime.getRuntime().availableProcessors() / 2));

    private final HttpConnections connections;

    BatchingConnector(Server server, HttpConfiguration http, HttpConnections connections) {
        super(server, JETTYS_CHOICE, SELECTORS, new HttpConnectionFactory(http));
        this.connections = connections;
    }

    @Override
    protected SelectorManager newSelectorManager(Executor executor, Scheduler scheduler, int selectors) {
        return new ServerConnectorManager(executor, scheduler, selectors) {
            @Override
            protected ManagedSelector newSelector(int id) {
                return new BatchingSelector(this, id);
            }
        };
    }

    @Override
    protected SocketChannelEndPoint newEndPoint(SocketChannel channel, ManagedSelector selector, SelectionKey key) {
        var endPoint = new SocketEndPoint(channel, selector, key, getScheduler(), connections);
        endPoint.setIdleTimeout(getIdleTimeout());
        return endPoint;
    }

    /** Under load, waits 1 ms between selects to batch reads, since waking up costs more than reading a frame. */
    private static final class BatchingSelector extends ManagedSelector {
        private static final long SPACING_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

        /** Jetty selects from one thread at a time. */
        private long notBefore = System.nanoTime();

        BatchingSelector(SelectorManager manager, int id) {
            super(manager, id);
        }

        @Override
        protected int select(Selector selector) throws IOException {
            LockSupport.parkNanos(notBefore - System.nanoTime());
            int selected = super.select(selector);
            notBefore = System.nanoTime() + (selected > 1 ? SPACING_NANOS : 0);
            return selected;
        }
    }
}
