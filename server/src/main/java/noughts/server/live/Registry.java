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

/** Opens lobbies while there is room for them, and sweeps away the ones that nobody touches. */
public final class Registry {
    private static final long KEPT_MS = Duration.ofDays(30).toMillis();
    private static final long SWEEP_EVERY_MS = Duration.ofMinutes(10).toMillis();

    private final Store store;
    private final long mostLobbies;
    private final RandomGenerator random;
    /** Exact on one node. Other nodes' lobbies are counted at each sweep. */
    private final AtomicLong stored = new AtomicLong();

    private final CompletableFuture<?> counted;

    public Registry(Store store, Time time, long mostLobbies, RandomGenerator random, MeterRegistry meters) {
        this.store = store;
        this.mostLobbies = mostLobbies;
        this.random = random;
        Gauge.builder("noughts.lobbies.stored", stored::get)
                .description("Lobbies in the database")
                .register(meters);
        counted = recount().exceptionally(Registry::untilNextSweep);
        time.after(0, this::sweep);
        time.every(SWEEP_EVERY_MS, this::sweep);
    }

    public CompletableFuture<Lobby> open(Setup setup) {
        return counted.thenCompose(ready -> {
            if (stored.incrementAndGet() > mostLobbies) {
                stored.decrementAndGet();
                return failedFuture(Refusal.Reason.FULL.because("this server holds as many lobbies as it can"));
            }
            return insert(setup).whenComplete((lobby, failure) -> {
                if (failure != null) {
                    stored.decrementAndGet();
                }
            });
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

    @SuppressWarnings("FutureReturnValueIgnored") // The last stage handles every failure.
    private void sweep() {
        counted.thenCompose(ready -> sweepAll(store.cluster().now() - KEPT_MS))
                .thenCompose(swept -> recount())
                .exceptionally(Registry::untilNextSweep);
    }

    private CompletableFuture<Boolean> sweepAll(long cutoff) {
        return store.sweep(cutoff).thenCompose(more -> more ? sweepAll(cutoff) : StepQueue.DONE);
    }

    /** Adds the difference, so that lobbies opened during the count stay counted. */
    private CompletableFuture<Long> recount() {
        long before = stored.get();
        return store.count().thenApply(count -> stored.addAndGet(count - before));
    }

    private static Long untilNextSweep(Throwable failure) {
        Failures.refusal(failure);
        return 0L;
    }
}
