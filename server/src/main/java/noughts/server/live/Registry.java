package noughts.server.live;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.random.RandomGenerator;
import noughts.server.common.Code;
import noughts.server.store.Shelf;
import noughts.server.store.Store;
import noughts.server.store.Upkeep;

/** Makes new durable things while there is room or it can make some, and deletes those that are unwanted or untouched. */
public final class Registry {
    private static final long KEPT_MS = Duration.ofDays(30).toMillis();
    private static final long SWEEP_EVERY_MS = Duration.ofMinutes(10).toMillis();

    public interface Founder<S> {
        /** The first state. All its random choices must come from the seed. */
        S found(Code code, long seed, long now);
    }

    private final Store store;
    private final Upkeep.Disposal disposal;
    private final long mostRows;
    private final RandomGenerator random;
    /** Exact on one node. Other nodes' rows are counted at each sweep. */
    private final AtomicLong stored = new AtomicLong();

    private final CompletableFuture<Void> counted;
    private CompletableFuture<Void> lastSweep;

    public Registry(
            Store store,
            Upkeep.Disposal disposal,
            Time time,
            long mostRows,
            RandomGenerator random,
            MeterRegistry meters) {
        this.store = store;
        this.disposal = disposal;
        this.mostRows = mostRows;
        this.random = random;
        Gauge.builder("noughts.lobbies.stored", stored::get)
                .description("Lobbies in the database")
                .register(meters);
        counted = logFailure(recount());
        lastSweep = counted.thenCompose(ready -> logFailure(sweep()));
        time.every(SWEEP_EVERY_MS, this::sweepAgain);
    }

    /** Stores a new thing under a code that nothing has. */
    public <S> CompletableFuture<S> open(Shelf<S> shelf, Founder<S> founder) {
        return counted.thenCompose(ready -> {
            boolean overfull = stored.incrementAndGet() > mostRows;
            return (overfull ? store.upkeep().makeRoom(disposal).thenRun(stored::decrementAndGet) : StepQueue.DONE)
                    .thenCompose(room -> insert(shelf, founder))
                    .whenComplete((state, failure) -> {
                        if (failure != null) {
                            stored.decrementAndGet();
                        }
                    });
        });
    }

    /** Deletes a thing, which makes room for another. It is harmless if the thing has gone already. */
    public CompletableFuture<Void> delete(Directory<?, ?> directory, Code code) {
        return counted.thenCompose(ready -> directory.delete(code)).thenAccept(deleted -> {
            if (deleted) {
                stored.decrementAndGet();
            }
        });
    }

    private <S> CompletableFuture<S> insert(Shelf<S> shelf, Founder<S> founder) {
        Code code;
        long seed;
        synchronized (random) {
            code = Code.random(random);
            seed = random.nextLong();
        }
        S state = founder.found(code, seed, store.cluster().now());
        return shelf.insert(code, state)
                .thenCompose(saved -> saved.isPresent() ? completedFuture(state) : insert(shelf, founder));
    }

    /** A sweep waits for the one before it, which can take longer than the time between them. */
    private synchronized void sweepAgain() {
        lastSweep = lastSweep.thenCompose(ready -> logFailure(sweep().thenCompose(swept -> recount())));
    }

    private CompletableFuture<Void> sweep() {
        return store.upkeep().sweep(KEPT_MS, deleted -> stored.addAndGet(-deleted));
    }

    /** Adds the difference, so that rows added during the count stay counted. */
    private CompletableFuture<Void> recount() {
        long before = stored.get();
        return store.upkeep().count().thenAccept(count -> stored.addAndGet(count - before));
    }

    /** The next sweep tries again. */
    private static CompletableFuture<Void> logFailure(CompletableFuture<Void> work) {
        return work.exceptionally(failure -> {
            Failures.refusal(failure);
            return null;
        });
    }
}
