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

/** What everything that is live on this node shares. */
public final class Node {
    private final Cluster cluster;
    private final Time time;
    private final QueuedBytesLimit queuedBytes;
    private final long startedAt;
    private final Allowance nobody;
    private final AtomicInteger timers = new AtomicInteger();
    private final Executor overflow = Threads.onDemand("noughts-overflow");

    /** The messages that wait in all queues together may take {@code backlogBytes} of memory. */
    public Node(Cluster cluster, Time time, long backlogBytes, MeterRegistry meters) {
        this.cluster = cluster;
        this.time = time;
        startedAt = cluster.now();
        nobody = Allowance.unlimited(time);
        queuedBytes = new QueuedBytesLimit(backlogBytes);
        Gauge.builder("noughts.timers", timers::get)
                .description("Timers armed by lobbies and rooms")
                .register(meters);
        Gauge.builder("noughts.backlog.bytes", queuedBytes::bytes)
                .description("Memory of the messages that wait in lobbies")
                .register(meters);
    }

    public Cluster cluster() {
        return cluster;
    }

    public Time time() {
        return time;
    }

    /** The time for deadlines, which other nodes read too. */
    public long now() {
        return cluster.now();
    }

    /** When this node started, by the time for deadlines. */
    public long startedAt() {
        return startedAt;
    }

    /** Pays for what is left to do after everybody has gone. */
    Allowance nobody() {
        return nobody;
    }

    QueuedBytesLimit queuedBytes() {
        return queuedBytes;
    }

    AtomicInteger timers() {
        return timers;
    }

    /** Takes over the steps of a queue that has very many. */
    Executor overflow() {
        return overflow;
    }
}
