package noughts.server.live.push;

import static java.util.Objects.requireNonNull;
import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.net.http.HttpResponse;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import noughts.engine.Mark;
import noughts.server.common.Code;
import noughts.server.common.Presence;
import noughts.server.common.PushSubscription;
import noughts.server.common.Refusal;
import noughts.server.live.async.Failures;
import noughts.server.live.async.Time;
import noughts.server.live.lobby.Lobbies;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Notices;
import noughts.server.protocol.PushJson;
import noughts.server.protocol.Spelling;
import noughts.server.store.PushStore;
import noughts.server.store.PushStore.Pending;
import noughts.server.store.Store;
import noughts.server.store.database.Cluster;
import noughts.server.store.database.JobPool;
import noughts.server.store.database.RateLimitedLog;
import noughts.server.store.database.Threads;
import noughts.server.store.rows.Row.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * Takes subscriptions, and sends the notices that commits leave in them. It has one thread, which never waits for a
 * push service. Any node may send any notice, and one whose node dies while sending it is sent again.
 */
public final class PushSender implements AutoCloseable {
    private static final long RUN_EVERY_MS = 1000;
    private static final long HOLD_MS = PushClient.TIMEOUT_MS + 5000;
    private static final int MOST_POSTS = 256;
    /** So that a service which never answers can't use all of {@link #MOST_POSTS}. */
    private static final int MOST_POSTS_TO_AN_ORIGIN = 16;

    private static final int NOTICES_PER_RUN = 64;

    private final ExecutorService thread = Executors.newSingleThreadExecutor(Threads.daemon("noughts-push"));
    private final AtomicBoolean runIsQueued = new AtomicBoolean();
    /** How many posts each origin has yet to answer. */
    private final Map<String, Integer> posting = new HashMap<>();

    private final PushSettings settings;
    private final PushStore store;
    private final Cluster cluster;
    private final Lobbies lobbies;
    private final Time time;
    private final Map<PushOutcome, Counter> outcomes = new EnumMap<>(PushOutcome.class);
    private final RateLimitedLog problems;
    /** Made on first use, since an HTTP client is slow to start and many sites never push. */
    private @Nullable PushClient client;

    public PushSender(PushSettings settings, Store store, Lobbies lobbies, Time time, MeterRegistry meters) {
        this.settings = settings;
        this.store = store.pushStore();
        this.lobbies = lobbies;
        this.time = time;
        cluster = store.cluster();
        problems = new RateLimitedLog(time);
        for (PushOutcome outcome : PushOutcome.values()) {
            outcomes.put(
                    outcome,
                    Counter.builder("noughts.pushes")
                            .description("Pushes posted")
                            .tag("outcome", Spelling.of(outcome))
                            .register(meters));
        }
        time.every(RUN_EVERY_MS, this::requestRun);
    }

    public void requireAllowed(PushSubscription subscription) throws Refusal {
        BAD_REQUEST.unless(
                settings.allowsOrigin().test(subscription.origin()),
                "endpoint must be at one of this server's --push-origins");
    }

    public CompletableFuture<Void> subscribe(Code code, Set<Mark> seats, PushSubscription subscription) {
        return submit(() -> {
            client().requireUsableKeys(subscription);
            for (Mark seat : seats) {
                store.subscribe(code, seat, subscription, cluster.now());
            }
        });
    }

    public CompletableFuture<Void> unsubscribe(Code code, Set<Mark> seats, String endpoint) {
        return submit(() -> {
            for (Mark seat : seats) {
                store.unsubscribe(code, seat, endpoint);
            }
        });
    }

    @Override
    public void close() {
        Threads.finish(thread);
    }

    private void requestRun() {
        if (runIsQueued.compareAndSet(false, true)) {
            inBackground(this::sendDue);
        }
    }

    private void sendDue() throws Refusal {
        runIsQueued.set(false);
        List<String> busy = posting.keySet().stream().filter(this::isBusy).toList();
        int postsLeft = MOST_POSTS
                - posting.values().stream().mapToInt(Integer::intValue).sum();
        List<Pending> due = store.due(cluster.now(), busy, Math.min(postsLeft, NOTICES_PER_RUN));
        for (Pending notice : due) {
            long now = cluster.now();
            if (!isBusy(notice.subscription().origin()) && store.hold(notice, now, now + HOLD_MS)) {
                sendIfStillWanted(notice);
            }
        }
        if (due.size() == NOTICES_PER_RUN) {
            requestRun();
        }
    }

    private boolean isBusy(String origin) {
        return posting.getOrDefault(origin, 0) >= MOST_POSTS_TO_AN_ORIGIN;
    }

    private void sendIfStillWanted(Pending notice) throws Refusal {
        PushSubscription to = notice.subscription();
        boolean hasExpired = cluster.now() - notice.dueAt() > PushClient.TIME_TO_LIVE.toMillis();
        // The list of origins may have changed since the subscription was taken.
        Optional<Lobby> lobby = hasExpired || !settings.allowsOrigin().test(to.origin())
                ? Optional.empty()
                : lobbies.repository()
                        .load(notice.code())
                        .join()
                        .filter(stored -> !isOnline(notice.seat(), stored))
                        .map(Snapshot::state)
                        .filter(state -> Notices.stillHolds(notice.kind(), notice.seat(), state));
        if (lobby.isEmpty()) {
            store.finish(notice);
            return;
        }
        PushJson.Words words = settings.wording().of(notice.kind(), lobby.get(), notice.seat(), to.language());
        var unused = client().post(to, notice.code(), PushJson.message(notice.code(), notice.kind(), words))
                .whenComplete((answer, failure) -> inBackground(() -> settle(notice, answer)));
        posting.merge(to.origin(), 1, Integer::sum);
    }

    private boolean isOnline(Mark seat, Snapshot<Lobby> lobby) {
        Presence everywhere = lobbies.entities().presenceHere(lobby.code()).plus(lobby.elsewhere());
        return everywhere.online().contains(seat);
    }

    private void settle(Pending notice, @Nullable HttpResponse<?> answer) throws Refusal {
        String origin = notice.subscription().origin();
        posting.computeIfPresent(origin, (same, count) -> count == 1 ? null : count - 1);
        PushOutcome outcome = PushOutcome.of(answer);
        switch (outcome) {
            case SENT, REFUSED -> store.finish(notice);
            case GONE ->
                store.unsubscribe(
                        notice.code(), notice.seat(), notice.subscription().endpoint());
            case FAILED ->
                store.retryAt(
                        notice, cluster.now() + PushOutcome.retryInMs(answer, notice.failures(), time.wallClock()));
        }
        if (outcome == PushOutcome.REFUSED || outcome == PushOutcome.FAILED) {
            problems.report(
                    "A push to " + origin + " got " + (answer == null ? "no answer" : "status " + answer.statusCode()));
        }
        requireNonNull(outcomes.get(outcome)).increment();
        requestRun();
    }

    private PushClient client() {
        if (client == null) {
            client = new PushClient(settings.key(), time);
        }
        return client;
    }

    /** After a failure the notice is still in the outbox, and a later run takes it again. */
    private void inBackground(Task task) {
        var unused = submit(task).exceptionally(failure -> {
            Failures.logIfUnexpected(failure);
            return null;
        });
    }

    private CompletableFuture<Void> submit(Task task) {
        return JobPool.submit(thread, () -> {
                    task.run();
                    return true;
                })
                .thenAccept(done -> {});
    }

    private interface Task {
        void run() throws Refusal;
    }
}
