package noughts.server.live;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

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
import noughts.server.common.Refusal;
import noughts.server.store.Disposal;
import noughts.server.store.Maker;
import noughts.server.store.Shelf;
import noughts.server.store.Store;
import noughts.server.store.Upkeep;
import org.jspecify.annotations.Nullable;

/** Makes new durable things while there is room or it can make some, and deletes those that are unwanted or untouched. */
public final class Registry {
    private static final long SWEEP_EVERY_MS = Duration.ofMinutes(10).toMillis();
    /** Deleted text must be gone within a minute, even if a try or two meet a reader. */
    private static final long ERASE_EVERY_MS = 15_000;
    /** A class or two can make this many in a lesson, however small the store. */
    private static final long ROWS_OF_AN_ORDINARY_MAKER = 300;

    public interface Founder<S> {
        /** The first state. All its random choices must come from the seed. */
        S found(Code code, long seed, long now);
    }

    private final Store store;
    private final Upkeep upkeep;
    private final List<Disposal> kinds = new CopyOnWriteArrayList<>();
    private final long mostRows;
    /** The last rows of the store, which whoever has made most can't have. */
    private final long reservedRows;

    private final long keptMs;
    private final RandomGenerator random;
    /** Exact on one node. Other nodes' rows are counted at each sweep. */
    private final AtomicLong stored = new AtomicLong();

    private final CompletableFuture<Void> counted;
    private CompletableFuture<Void> lastSweep;
    private CompletableFuture<Void> lastOrphanSearch = StepQueue.DONE;
    private CompletableFuture<Void> lastErasure = StepQueue.DONE;

    public Registry(Store store, Time time, long mostRows, long keptMs, RandomGenerator random, MeterRegistry meters) {
        this.store = store;
        this.keptMs = keptMs;
        this.mostRows = mostRows;
        this.random = random;
        upkeep = store.upkeep();
        reservedRows = mostRows / 10;
        Gauge.builder("noughts.lobbies.stored", stored::get)
                .description("Lobbies, tables and rooms in the database")
                .register(meters);
        counted = logFailure(recount());
        lastSweep = counted.thenCompose(ready -> logFailure(sweep()));
        time.every(SWEEP_EVERY_MS, this::sweepAgain);
        finishDeletions();
        time.every(ERASE_EVERY_MS, this::finishDeletions);
    }

    /** Lets the spare things of one more kind give way to new things of any kind. */
    public void mayEvict(Disposal kind) {
        kinds.add(kind);
    }

    /** Stores a new thing under a code that nothing has. */
    public <S> CompletableFuture<S> open(Shelf<S> shelf, Founder<S> founder, Payer payer) {
        return withRoom(payer, () -> insert(shelf, founder, payer), state -> true);
    }

    /** Stores a new thing under a code that was drawn beforehand. The result is false if the code is taken. */
    public <S> CompletableFuture<Boolean> openAt(Shelf<S> shelf, Code code, S state, Payer payer) {
        return withRoom(payer, () -> shelf.insert(code, state, payer.maker()), Optional::isPresent)
                .thenApply(Optional::isPresent);
    }

    public Code drawCode() {
        synchronized (random) {
            return Code.random(random);
        }
    }

    public long drawSeed() {
        synchronized (random) {
            return random.nextLong();
        }
    }

    /** Deletes a few things, which makes room for others. It is harmless if they have gone already. */
    public CompletableFuture<Void> delete(Directory<?, ?> directory, List<Code> codes) {
        return counted.thenCompose(ready -> directory.delete(codes)).thenAccept(this::countDeleted);
    }

    /** Deletes the rows that belonged to a deleted thing. Nobody can load them meanwhile. */
    public CompletableFuture<Void> deleteChildrenOf(Code parent) {
        return upkeep.deleteChildrenOf(parent, this::countDeleted);
    }

    private <T> CompletableFuture<T> withRoom(
            Payer payer, Supplier<CompletableFuture<T>> insert, Predicate<T> addedRow) {
        payer.chargeWrite(0);
        return counted.thenCompose(ready -> makeRoomFor(payer.maker()))
                .thenCompose(room -> insert.get().whenComplete((result, failure) -> {
                    if (failure != null || !addedRow.test(result)) {
                        stored.decrementAndGet();
                    }
                }));
    }

    /** Counts one more row, or deletes one whose place it takes. */
    private CompletableFuture<Void> makeRoomFor(@Nullable Maker maker) {
        if (countOneMore(mostRows - reservedRows)) {
            return StepQueue.DONE;
        }
        if (maker == null) {
            return takeFromAnybody();
        }
        return upkeep.isHeaviest(maker, Math.max(reservedRows, ROWS_OF_AN_ORDINARY_MAKER))
                .thenCompose(heaviest -> heaviest
                        ? orFull(
                                upkeep.evictFrom(maker, kinds),
                                "this server is nearly full, and this address has made more of its lobbies than any other")
                        : takeFromAnybody());
    }

    private CompletableFuture<Void> takeFromAnybody() {
        return countOneMore(mostRows)
                ? StepQueue.DONE
                : orFull(upkeep.evictFromAnybody(kinds), "this server holds as many lobbies as it can");
    }

    private static CompletableFuture<Void> orFull(CompletableFuture<Boolean> eviction, String why) {
        return eviction.thenCompose(
                evicted -> evicted ? StepQueue.DONE : failedFuture(Refusal.Reason.FULL.because(why)));
    }

    private boolean countOneMore(long most) {
        return stored.getAndUpdate(rows -> rows < most ? rows + 1 : rows) < most;
    }

    private void countDeleted(int rows) {
        stored.addAndGet(-rows);
    }

    private <S> CompletableFuture<S> insert(Shelf<S> shelf, Founder<S> founder, Payer payer) {
        Code code = drawCode();
        S state = founder.found(code, drawSeed(), store.cluster().now());
        return shelf.insert(code, state, payer.maker())
                .thenCompose(saved -> saved.isPresent() ? completedFuture(state) : insert(shelf, founder, payer));
    }

    /** A sweep waits for the one before it, which can take longer than the time between them. */
    private synchronized void sweepAgain() {
        lastSweep = lastSweep.thenCompose(ready -> logFailure(sweep().thenCompose(swept -> recount())));
    }

    /** Neither waits for the other, since a large room's tables take a while to delete. */
    private synchronized void finishDeletions() {
        if (lastOrphanSearch.isDone()) {
            lastOrphanSearch = counted.thenCompose(ready -> logFailure(upkeep.deleteOrphans(this::countDeleted)));
        }
        if (lastErasure.isDone()) {
            lastErasure = counted.thenCompose(ready -> logFailure(upkeep.eraseDeleted()));
        }
    }

    private CompletableFuture<Void> sweep() {
        return upkeep.sweep(keptMs, this::countDeleted);
    }

    /** Adds the difference, so that rows added during the count stay counted. */
    private CompletableFuture<Void> recount() {
        long before = stored.get();
        return upkeep.count().thenAccept(count -> stored.addAndGet(count - before));
    }

    /** The next time tries again. */
    private static CompletableFuture<Void> logFailure(CompletableFuture<Void> work) {
        return work.exceptionally(failure -> {
            Failures.refusal(failure);
            return null;
        });
    }
}
