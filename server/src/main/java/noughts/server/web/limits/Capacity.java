package noughts.server.web.limits;

import com.sun.management.UnixOperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * How many connections and bytes this process can hold, given its heap and its limit on open files.
 *
 * @param connections of every kind, sockets included
 */
public record Capacity(int sockets, int connections, long heapBytes) {
    private static final Logger LOG = LoggerFactory.getLogger(Capacity.class);

    private static final int HTTP_CONNECTIONS = 4000;
    /** Reserved for health checks, and for telling a new socket why it is refused. */
    private static final int FEWEST_HTTP_CONNECTIONS = 128;
    /** For what is opened later: the database's connections and Jetty's selectors. */
    private static final int SPARE_FILES = 32 + 2 * Runtime.getRuntime().availableProcessors();

    private static final long IDLE_HEAP_BYTES = 32 << 20;
    private static final long SOCKET_BYTES = 10 << 10;
    private static final int FEWEST_SOCKETS = 16;
    /** A smaller shortfall isn't worth a line in the log. */
    private static final double NEARLY_ALL = 0.95;

    /** Measures this process, and warns if it can't hold the sockets that are wanted. */
    public static Capacity forSockets(int wanted) {
        long heap = Runtime.getRuntime().maxMemory();
        long fileLimit = Long.MAX_VALUE;
        long freeFiles = Long.MAX_VALUE;
        if (ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
                && unix.getMaxFileDescriptorCount() > 0) {
            fileLimit = unix.getMaxFileDescriptorCount();
            freeFiles = Math.max(FEWEST_SOCKETS, fileLimit - unix.getOpenFileDescriptorCount() - SPARE_FILES);
        }
        long byFiles = Math.max(freeFiles - FEWEST_HTTP_CONNECTIONS, freeFiles / 2);
        long byHeap = Math.max((heap - IDLE_HEAP_BYTES) / SOCKET_BYTES, FEWEST_SOCKETS);
        long sockets = Math.min(wanted, Math.min(byFiles, byHeap));
        if (sockets < NEARLY_ALL * wanted) {
            LOG.warn(
                    "{} leaves room for {} sockets, not the {} of --max-sockets; more are refused",
                    sockets == byFiles
                            ? "The limit of " + fileLimit + " open files (ulimit -n)"
                            : "The heap of " + (heap >> 20) + " MB (-Xmx)",
                    sockets,
                    wanted);
        }
        long connections = Math.min(freeFiles, Math.min(sockets + HTTP_CONNECTIONS, Integer.MAX_VALUE));
        return new Capacity((int) sockets, (int) connections, heap);
    }

    /** For messages that wait in lobbies. */
    public long backlogBytes() {
        return heapBytes / 16;
    }

    /** For the frames that sockets have not yet sent, and as much again for messages that are half received. */
    public long frameBytes() {
        return Math.min(heapBytes / 16, 16 << 20);
    }

    /** For the connections that aren't sockets. */
    long httpBytes() {
        return heapBytes / 4;
    }
}
