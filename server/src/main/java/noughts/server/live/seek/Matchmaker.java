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
import noughts.server.live.FrameListener;
import noughts.server.live.async.Failures;
import noughts.server.live.async.Time;
import noughts.server.protocol.FromSeeker.Seek;
import noughts.server.store.Store;
import noughts.server.store.Tickets;
import noughts.server.store.database.Cluster;
import noughts.server.store.database.Threads;
import noughts.server.store.rows.RowStatus;

/** This node's seekers. Whatever happens to them asks for a {@link PairingRun}, and one thread makes those in turn. */
public final class Matchmaker implements AutoCloseable {
    private static final int MOST_SEEKERS = 2000;
    /** So that in a rush no pass outlasts the holds that it has to renew. */
    private static final int NEWCOMERS_A_PASS = 64;

    private static final long BEAT_MS = 1000;
    private static final long TIDY_EVERY_MS = 30_000;

    private final Site site;
    private final SeekQueue seekQueue;
    private final List<Seeker> seekers = new ArrayList<>();
    private final AtomicBoolean passIsComing = new AtomicBoolean();
    private final AtomicBoolean tidyIsComing = new AtomicBoolean();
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
        store.cluster().follow(new News());
        time.every(BEAT_MS, this::askForPass);
        time.every(TIDY_EVERY_MS, this::askForTidy);
        Gauge.builder("noughts.seekers", this::waiting)
                .description("Keys that wait for a stranger")
                .register(meters);
    }

    /** Takes in a socket that seeks. It is answered once its place is stored. */
    public FrameListener arrive(Seek seek, Client client) throws Refusal {
        NOT_ALLOWED.unless(site.strangers(), "this site doesn't pair strangers");
        var seeker = new Seeker(seek, seekQueue.back(), client, this::askForPass);
        synchronized (seekers) {
            FULL.unless(seekers.size() < MOST_SEEKERS, "too many people are seeking; try again shortly");
            seekers.add(seeker);
        }
        askForPass();
        return seeker;
    }

    /** Puts back in the queue the two of a lobby whose wait has run out, and deletes it. */
    public void callOff(Code lobby) {
        thread.execute(() -> {
            try {
                MatchedLobbies.Meeting meeting = seekQueue.find(lobby);
                if (meeting.phase() == MatchedLobbies.Phase.CALLED_OFF) {
                    seekQueue.callOff(lobby, meeting);
                }
            } catch (Refusal | RuntimeException e) {
                // The lobby asks again, or is found among the leftovers.
                Failures.refusal(e);
            }
            askForPass();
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

    private void askForPass() {
        synchronized (seekers) {
            if (seekers.isEmpty()) {
                return;
            }
        }
        if (passIsComing.compareAndSet(false, true)) {
            thread.execute(this::pass);
        }
    }

    private void pass() {
        passIsComing.set(false);
        List<Seeker> everyone = everyone();
        var served = new ArrayList<Seeker>();
        int newcomers = 0;
        for (Seeker seeker : everyone) {
            if (seeker.isIssued() || !seeker.isThere() || newcomers++ < NEWCOMERS_A_PASS) {
                served.add(seeker);
            }
        }
        try {
            new PairingRun(seekQueue, served).run();
        } catch (Refusal | RuntimeException e) {
            // Those in the queue stay for the next beat. The ticket of one who has left runs out by itself.
            Refusal refusal = Failures.refusal(e);
            served.stream().filter(seeker -> !seeker.isIssued()).forEach(seeker -> seeker.dismiss(refusal));
            served.stream().filter(Seeker::isDone).forEach(seeker -> seeker.listed(false));
        }
        served.forEach(Seeker::welcome);
        synchronized (seekers) {
            seekers.removeIf(seeker -> seeker.isDone() && !seeker.isListed());
        }
        if (served.size() < everyone.size()) {
            askForPass();
        }
    }

    private void askForTidy() {
        if (tidyIsComing.compareAndSet(false, true)) {
            thread.execute(this::tidy);
        }
    }

    private void tidy() {
        tidyIsComing.set(false);
        try {
            if (new TicketCleanup(seekQueue).clearSome()) {
                askForTidy();
            }
        } catch (Refusal | RuntimeException e) {
            // The next one tries again.
            Failures.refusal(e);
        }
        askForPass();
    }

    private final class News implements Cluster.Follower {
        @Override
        public void changed(Code code) {
            if (code.equals(Tickets.NEWS)) {
                askForPass();
            }
        }

        @Override
        public void vanished(Code code) {}

        @Override
        public void saw(RowStatus status) {}

        @Override
        public void lostTouch() {}
    }
}
