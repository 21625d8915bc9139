package noughts.server.live.seek;

import static noughts.server.common.Refusal.Reason.FULL;
import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.common.Site;
import noughts.server.live.Client;
import noughts.server.live.Client.FrameListener;
import noughts.server.live.async.Failures;
import noughts.server.live.async.Time;
import noughts.server.protocol.FromSeeker.Seek;
import noughts.server.store.Store;
import noughts.server.store.Tickets;
import noughts.server.store.database.Cluster;
import noughts.server.store.database.Threads;
import noughts.server.store.rows.Row.RowStatus;

/** This node's seekers. Every change to them requests a {@link PairingRun}, and one thread does the runs in order. */
public final class Matchmaker implements AutoCloseable {
    private static final int MOST_SEEKERS = 2000;
    /** A limit, so that under load a run ends before the holds that it must renew expire. */
    private static final int NEWCOMERS_PER_RUN = 64;

    private static final long RUN_EVERY_MS = 1000;
    private static final long CLEANUP_EVERY_MS = 30_000;

    private final Site site;
    private final SeekQueue seekQueue;
    private final List<Seeker> seekers = new ArrayList<>();
    private final AtomicBoolean runIsQueued = new AtomicBoolean();
    private final AtomicBoolean cleanupIsQueued = new AtomicBoolean();
    private final ExecutorService thread = new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.MINUTES,
            new LinkedBlockingQueue<>(),
            Threads.daemon("noughts-matchmaker"),
            new ThreadPoolExecutor.DiscardPolicy());

    public Matchmaker(Store store, MatchedLobbies matchedLobbies, Site site, Time time, MeterRegistry meters) {
        this.site = site;
        seekQueue = new SeekQueue(store.tickets(), matchedLobbies, store.cluster());
        store.cluster().addListener(new ClusterListener());
        time.every(RUN_EVERY_MS, this::requestRun);
        time.every(CLEANUP_EVERY_MS, this::requestCleanup);
        Gauge.builder("noughts.seekers", this::waiting)
                .description("Keys that wait for a stranger")
                .register(meters);
    }

    /** Accepts a socket that seeks an opponent. It is answered once its ticket is stored. */
    public FrameListener arrive(Seek seek, Client client) throws Refusal {
        NOT_ALLOWED.unless(site.strangers(), "this site doesn't pair strangers");
        var seeker = new Seeker(seek, seekQueue.nextPlace(), client, this::requestRun);
        synchronized (seekers) {
            FULL.unless(seekers.size() < MOST_SEEKERS, "too many people are seeking; try again shortly");
            seekers.add(seeker);
        }
        requestRun();
        return seeker;
    }

    /** For a lobby whose wait has run out: puts its two keys back in the queue, and deletes it. */
    public void callOff(Code lobby) {
        thread.execute(() -> {
            try {
                MatchedLobbies.Status status = seekQueue.find(lobby);
                if (status.phase() == MatchedLobbies.Phase.CALLED_OFF) {
                    seekQueue.callOff(lobby, status);
                }
            } catch (Refusal | RuntimeException e) {
                // The lobby asks again, or TicketCleanup finds it.
                Failures.logIfUnexpected(e);
            }
            requestRun();
        });
    }

    /** Withdraws everyone. */
    @Override
    public void close() {
        everyone().forEach(Seeker::leave);
        Threads.finish(thread);
    }

    private long waiting() {
        return everyone().stream()
                .filter(Seeker::isWaiting)
                .map(Seeker::key)
                .distinct()
                .count();
    }

    private List<Seeker> everyone() {
        synchronized (seekers) {
            return List.copyOf(seekers);
        }
    }

    private void requestRun() {
        synchronized (seekers) {
            if (seekers.isEmpty()) {
                return;
            }
        }
        if (runIsQueued.compareAndSet(false, true)) {
            thread.execute(this::runPairing);
        }
    }

    private void runPairing() {
        runIsQueued.set(false);
        List<Seeker> everyone = everyone();
        var served = new ArrayList<Seeker>();
        int newcomers = 0;
        for (Seeker seeker : everyone) {
            if (seeker.isIssued() || !seeker.isConnected() || newcomers++ < NEWCOMERS_PER_RUN) {
                served.add(seeker);
            }
        }
        try {
            new PairingRun(seekQueue, served).run();
        } catch (Refusal | RuntimeException e) {
            // Seekers with tickets stay for the next run. The ticket of one who has left expires by itself.
            Refusal refusal = Failures.refusal(e);
            served.stream().filter(seeker -> !seeker.isIssued()).forEach(seeker -> seeker.dismiss(refusal));
            served.stream().filter(Seeker::isDone).forEach(seeker -> seeker.setMayHaveTicket(false));
        }
        served.forEach(Seeker::allowPongs);
        synchronized (seekers) {
            seekers.removeIf(seeker -> seeker.isDone() && !seeker.mayHaveTicket());
        }
        if (served.size() < everyone.size()) {
            requestRun();
        }
    }

    private void requestCleanup() {
        if (cleanupIsQueued.compareAndSet(false, true)) {
            thread.execute(this::cleanUp);
        }
    }

    private void cleanUp() {
        cleanupIsQueued.set(false);
        try {
            if (new TicketCleanup(seekQueue).clearSome()) {
                requestCleanup();
            }
        } catch (Refusal | RuntimeException e) {
            // The next cleanup tries again.
            Failures.logIfUnexpected(e);
        }
        requestRun();
    }

    private final class ClusterListener implements Cluster.Listener {
        @Override
        public void changed(Code code) {
            if (code.equals(Tickets.CHANGE_CODE)) {
                requestRun();
            }
        }

        @Override
        public void deleted(Code code) {}

        @Override
        public void polled(RowStatus status) {}

        @Override
        public void lostContact() {}
    }
}
