package noughts.server.live;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.function.Supplier;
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
    private final List<Upkeep.Disposal> kinds = new CopyOnWriteArrayList<>();
    private final long mostRows;
    private final RandomGenerator random;
    /** Exact on one node. Other nodes' rows are counted at each sweep. */
    private final AtomicLong stored = new AtomicLong();

    private final CompletableFuture<Void> counted;
    private CompletableFuture<Void> lastSweep;

    public Registry(Store store, Time time, long mostRows, RandomGenerator random, MeterRegistry meters) {
        this.store = store;

        this.mostRows = mostRows;
        this.random = random;
        Gauge.builder("noughts.lobbies.stored", stored::get)
                .description("Lobbies, tables and rooms in the database")
                .register(meters);
        counted = logFailure(recount());
        lastSweep = counted.thenCompose(ready -> logFailure(sweep()));
        time.every(SWEEP_EVERY_MS, this::sweepAgain);
    }

    /** Lets the unused things of one more kind give way to new things of any kind. */
    public void mayEvict(Upkeep.Disposal kind) {
        kinds.add(kind);
    }

    /** Stores a new thing under a code that nothing has. */
    public <S> CompletableFuture<S> open(Shelf<S> shelf, Founder<S> founder) {
        return withRoom(() -> insert(shelf, founder), state -> true);
    }

    /** Stores a new thing under a code that was drawn beforehand. If the code is taken, the result is false. */
    public <S> CompletableFuture<Boolean> openAt(Shelf<S> shelf, Code code, S state) {
        return withRoom(() -> shelf.insert(code, state), Optional::isPresent).thenApply(Optional::isPresent);
    }

    private <T> CompletableFuture<T> withRoom(Supplier<CompletableFuture<T>> insert, Predicate<T> addedRow) {
        return counted.thenCompose(ready -> {
            boolean overfull = stored.incrementAndGet() > mostRows;
            return (overfull
                            ? store.upkeep()
                                    .makeRoom(Upkeep.Disposal.ofAll(kinds))
                                    .thenRun(stored::decrementAndGet)
                            : StepQueue.DONE)
                    .thenCompose(room -> insert.get())
                    .whenComplete((result, failure) -> {
                        if (failure != null || !addedRow.test(result)) {
                            stored.decrementAndGet();
                        }
                    });
        });
    }

    /** Deletes a few things, which makes room for others. It is harmless if they have gone already. */
    public CompletableFuture<Void> delete(Directory<?, ?> directory, List<Code> codes) {
        return counted.thenCompose(ready -> directory.delete(codes)).thenAccept(deleted -> stored.addAndGet(-deleted));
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
