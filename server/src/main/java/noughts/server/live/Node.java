package noughts.server.live;

import io.micrometer.core.instrument.Counter;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import noughts.server.store.Cluster;
import noughts.server.store.Store;

/**
 * What all live lobbies share.
 *
 * @param build names the page that this server serves, so that an open page can tell when it is outdated
 * @param overflow takes over the steps of a lobby that has very many
 */
record Node(
        Store store,
        Time time,
        Pace pace,
        String build,
        Counter moves,
        AtomicInteger timers,
        Executor overflow,
        Backlog backlog) {
    Cluster cluster() {
        return store.cluster();
    }

    /** The time for deadlines, which other nodes read too. */
    long now() {
        return store.cluster().now();
    }
}
