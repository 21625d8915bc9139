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
import noughts.server.live.allowance.Allowance;
import noughts.server.live.async.Failures;
import noughts.server.live.async.StepQueue;
import noughts.server.live.async.Time;
import noughts.server.store.Repository;
import noughts.server.store.Store;
import noughts.server.store.housekeeping.EvictionPolicy;
import noughts.server.store.housekeeping.Housekeeping;
import noughts.server.store.rows.Write.MakerId;
import org.jspecify.annotations.Nullable;

/** Creates entities within the store's row limit, evicting others if need be, and deletes unwanted and expired ones. */
public final class EntityLifecycle {
    private static final long SWEEP_EVERY_MS = Duration.ofMinutes(10).toMillis();
    /** Deleted text must be gone within a minute, even if a reader blocks one or two attempts. */
    private static final long ERASE_EVERY_MS = 15_000;
    /** A school class or two can make this many in a lesson, so an address may have them however small the store. */
    private static final long ROWS_OF_AN_ORDINARY_MAKER = 300;

    public interface Factory<S> {
        /** The first state. All its random choices must come from the seed. */
        S create(Code code, long seed, long now);
    }

    private final Store store;
    private final Housekeeping housekeeping;
    private final List<EvictionPolicy> policies = new CopyOnWriteArrayList<>();
    private final long mostRows;
    /** The store's last free rows, which the address that has made the most rows can't have. */
    private final long reservedRows;

    private final long retentionMs;
    private final RandomGenerator random;
    /** Exact on one node. Other nodes' rows are counted at each sweep. */
    private final AtomicLong stored = new AtomicLong();

    private final CompletableFuture<Void> counted;
    private CompletableFuture<Void> lastSweep;
    private CompletableFuture<Void> lastOrphanSearch = StepQueue.DONE;
    private CompletableFuture<Void> lastErasure = StepQueue.DONE;

    public EntityLifecycle(
            Store store, Time time, long mostRows, long retentionMs, RandomGenerator random, MeterRegistry meters) {
        this.store = store;
        this.retentionMs = retentionMs;
        this.mostRows = mostRows;
        this.random = random;
        housekeeping = store.housekeeping();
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

    /** Lets entities of one more kind be evicted to make space for new ones of any kind. */
    public void addEvictionPolicy(EvictionPolicy policy) {
        policies.add(policy);
    }

    /** Stores a new entity under a new random code. */
    public <S> CompletableFuture<S> open(Repository<S> repository, Factory<S> factory, Allowance allowance) {
        return withSpace(allowance, () -> insert(repository, factory, allowance), state -> true);
    }

    /** Stores a new entity under the given code. The result is false if the code is taken. */
    public <S> CompletableFuture<Boolean> openAt(Repository<S> repository, Code code, S state, Allowance allowance) {
        return withSpace(allowance, () -> repository.insert(code, state, allowance.maker()), Optional::isPresent)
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

    /** Deletes a few entities. It is harmless if they have gone already. */
    public CompletableFuture<Void> delete(LiveEntities<?, ?> entities, List<Code> codes) {
        return counted.thenCompose(ready -> entities.delete(codes)).thenAccept(this::countDeleted);
    }

    /** Deletes the rows that belonged to a deleted entity. They can't be loaded in the meantime. */
    public CompletableFuture<Void> deleteChildrenOf(Code parent) {
        return housekeeping.deleteChildrenOf(parent, this::countDeleted);
    }

    private <T> CompletableFuture<T> withSpace(
            Allowance allowance, Supplier<CompletableFuture<T>> insert, Predicate<T> addedRow) {
        allowance.chargeWrite(0);
        return counted.thenCompose(ready -> makeSpaceFor(allowance.maker()))
                .thenCompose(space -> insert.get().whenComplete((result, failure) -> {
                    if (failure != null || !addedRow.test(result)) {
                        stored.decrementAndGet();
                    }
                }));
    }

    /** Adds one to the row count, or evicts a row so that the count stays the same. */
    private CompletableFuture<Void> makeSpaceFor(@Nullable MakerId maker) {
        if (countOneMore(mostRows - reservedRows)) {
            return StepQueue.DONE;
        }
        if (maker == null) {
            return takeSpaceOrEvict();
        }
        return housekeeping
                .isHeaviest(maker, Math.max(reservedRows, ROWS_OF_AN_ORDINARY_MAKER))
                .thenCompose(heaviest -> heaviest
                        ? orFull(
                                housekeeping.evictFrom(maker, policies),
                                "this server is nearly full, and this address has made more of its lobbies than any other")
                        : takeSpaceOrEvict());
    }

    private CompletableFuture<Void> takeSpaceOrEvict() {
        return countOneMore(mostRows)
                ? StepQueue.DONE
                : orFull(housekeeping.evictFromAnybody(policies), "this server holds as many lobbies as it can");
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

    private <S> CompletableFuture<S> insert(Repository<S> repository, Factory<S> factory, Allowance allowance) {
        Code code = drawCode();
        S state = factory.create(code, drawSeed(), store.cluster().now());
        return repository
                .insert(code, state, allowance.maker())
                .thenCompose(
                        saved -> saved.isPresent() ? completedFuture(state) : insert(repository, factory, allowance));
    }

    /** A sweep waits for the one before it, which can take longer than the time between them. */
    private synchronized void sweepAgain() {
        lastSweep = lastSweep.thenCompose(ready -> logFailure(sweep().thenCompose(swept -> recount())));
    }

    /** Neither waits for the other, since a large room's tables take a while to delete. */
    private synchronized void finishDeletions() {
        if (lastOrphanSearch.isDone()) {
            lastOrphanSearch = counted.thenCompose(ready -> logFailure(housekeeping.deleteOrphans(this::countDeleted)));
        }
        if (lastErasure.isDone()) {
            lastErasure = counted.thenCompose(ready -> logFailure(housekeeping.eraseDeleted()));
        }
    }

    private CompletableFuture<Void> sweep() {
        return housekeeping.sweep(retentionMs, this::countDeleted);
    }

    /** Adds the difference, so that rows added during the count stay counted. */
    private CompletableFuture<Void> recount() {
        long before = stored.get();
        return housekeeping.count().thenAccept(count -> stored.addAndGet(count - before));
    }

    /** The work is periodic, so its next run is the retry. */
    private static CompletableFuture<Void> logFailure(CompletableFuture<Void> work) {
        return work.exceptionally(failure -> {
            Failures.logIfUnexpected(failure);
            return null;
        });
    }
}
