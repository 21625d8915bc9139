package noughts.server.live;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.allowance.QueuedBytesLimit;
import noughts.server.live.async.Time;
import noughts.server.store.database.Cluster;
import noughts.server.store.database.Threads;

/** What all the live entities on this node share. */
public final class Node {
    private final Cluster cluster;
    private final Time time;
    private final QueuedBytesLimit queuedBytes;
    private final long startedAt;
    private final Allowance unlimitedAllowance;
    private final AtomicInteger timers = new AtomicInteger();
    private final Executor overflow = Threads.onDemand("noughts-overflow");

    /** The messages that wait in all queues together may take {@code mostQueuedBytes} of memory. */
    public Node(Cluster cluster, Time time, long mostQueuedBytes, MeterRegistry meters) {
        this.cluster = cluster;
        this.time = time;
        startedAt = cluster.now();
        unlimitedAllowance = Allowance.unlimited(time);
        queuedBytes = new QueuedBytesLimit(mostQueuedBytes);
        Gauge.builder("noughts.timers", timers::get)
                .description("Timers armed by lobbies and rooms")
                .register(meters);
        Gauge.builder("noughts.backlog.bytes", queuedBytes::bytes)
                .description("Memory of the messages that wait in lobbies")
                .register(meters);
    }

    Cluster cluster() {
        return cluster;
    }

    public Time time() {
        return time;
    }

    /** The time for deadlines, which other nodes read too. */
    public long now() {
        return cluster.now();
    }

    /** When this node started, by the clock of {@link #now}. */
    public long startedAt() {
        return startedAt;
    }

    /** Is charged for work on an entity that has no participants. */
    Allowance unlimitedAllowance() {
        return unlimitedAllowance;
    }

    QueuedBytesLimit queuedBytes() {
        return queuedBytes;
    }

    AtomicInteger timers() {
        return timers;
    }

    /** Runs the remaining steps of a queue that has used a shared thread for too long. */
    Executor overflow() {
        return overflow;
    }
}
