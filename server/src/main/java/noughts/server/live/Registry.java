package noughts.server.live;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.random.RandomGenerator;
import noughts.server.lobby.Code;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Refusal;
import noughts.server.lobby.Setup;
import noughts.server.store.Store;

/** Opens lobbies while there is room or it can make some, and sweeps away the ones that nobody touches. */
public final class Registry {
    private static final long KEPT_MS = Duration.ofDays(30).toMillis();
    private static final long SWEEP_EVERY_MS = Duration.ofMinutes(10).toMillis();

    private final Store store;
    private final LiveLobbies live;
    private final long mostLobbies;
    private final RandomGenerator random;
    /** Exact on one node. Other nodes' lobbies are counted at each sweep. */
    private final AtomicLong stored = new AtomicLong();

    private final CompletableFuture<?> counted;
    private CompletableFuture<?> lastSweep;

    public Registry(
            Store store, LiveLobbies live, Time time, long mostLobbies, RandomGenerator random, MeterRegistry meters) {
        this.store = store;
        this.live = live;
        this.mostLobbies = mostLobbies;
        this.random = random;
        Gauge.builder("noughts.lobbies.stored", stored::get)
                .description("Lobbies in the database")
                .register(meters);
        counted = recount().exceptionally(Registry::untilNextSweep);
        lastSweep = counted.thenCompose(ready -> sweep())
                .thenApply(swept -> stored.get())
                .exceptionally(Registry::untilNextSweep);
        time.every(SWEEP_EVERY_MS, this::sweepAgain);
    }

    public CompletableFuture<Lobby> open(Setup setup) {
        return counted.thenCompose(ready -> {
            boolean overfull = stored.incrementAndGet() > mostLobbies;
            return (overfull ? makeRoom() : StepQueue.DONE)
                    .thenCompose(room -> room
                            ? insert(setup)
                            : failedFuture(Refusal.Reason.FULL.because("this server holds as many lobbies as it can")))
                    .whenComplete((lobby, failure) -> {
                        if (failure != null) {
                            stored.decrementAndGet();
                        }
                    });
        });
    }

    private CompletableFuture<Boolean> makeRoom() {
        return store.upkeep().makeRoom(live::isOpen).thenApply(evicted -> {
            if (evicted) {
                stored.decrementAndGet();
            }
            return evicted;
        });
    }

    private CompletableFuture<Lobby> insert(Setup setup) {
        Lobby lobby;
        synchronized (random) {
            lobby = setup.open(
                    Code.random(random), random.nextLong(), store.cluster().now());
        }
        return store.insert(lobby).thenCompose(saved -> saved.isPresent() ? completedFuture(lobby) : insert(setup));
    }

    /** A sweep waits for the one before it, which can take longer than the time between them. */
    private synchronized void sweepAgain() {
        lastSweep = lastSweep
                .thenCompose(ready -> sweep())
                .thenCompose(swept -> recount())
                .exceptionally(Registry::untilNextSweep);
    }

    private CompletableFuture<Void> sweep() {
        return store.upkeep().sweep(KEPT_MS, deleted -> stored.addAndGet(-deleted));
    }

    /** Adds the difference, so that lobbies opened during the count stay counted. */
    private CompletableFuture<Long> recount() {
        long before = stored.get();
        return store.upkeep().count().thenApply(count -> stored.addAndGet(count - before));
    }

    private static Long untilNextSweep(Throwable failure) {
        Failures.refusal(failure);
        return 0L;
    }
}
