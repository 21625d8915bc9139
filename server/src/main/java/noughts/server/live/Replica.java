package noughts.server.live;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static noughts.server.live.async.StepQueue.DONE;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import noughts.server.common.Change;
import noughts.server.common.Change.HistoryEntry;
import noughts.server.common.Code;
import noughts.server.common.Notice;
import noughts.server.common.Presence;
import noughts.server.common.Refusal;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.async.Failures;
import noughts.server.live.async.StepQueue;
import noughts.server.store.database.Cluster;
import noughts.server.store.rows.Row.RowStatus;
import noughts.server.store.rows.Row.Snapshot;
import org.jspecify.annotations.Nullable;

/** This node's copy of an entity. It stores each change, and only then tells its listener. Used only from steps. */
public final class Replica<S> {
    private static final int MOST_RACES = 20;

    public enum Outcome {
        STORED,
        UNCHANGED
    }

    interface Listener<S> {
        /** What to store for pushing, together with a change. */
        List<Notice> noticesFor(S before, S after);

        void updated(StateUpdate<S> update);

        /**
         * The stored state can't follow the last one reported, as after a restore. {@link #updated} comes next, with
         * the stored state as both before and after.
         */
        void restored();

        void deleted();
    }

    private enum Status {
        UNLOADED,
        /** The copy is from the last load or write. Another node may have changed the row since. */
        LOADED,
        /** The store has failed, so a write may or may not have happened. */
        IN_DOUBT,
        /** The last load found no row. */
        GONE
    }

    private final Code code;
    private final EntityKind<S, ?> kind;
    private final Cluster cluster;
    private final StepQueue steps;
    private final Supplier<Allowance> allowance;
    private final Listener<S> listener;
    private @Nullable Snapshot<S> copy;
    private Status status = Status.UNLOADED;
    /** The last step that was already waiting when the latest load began, and so needs no other. */
    private long freshUpToStep;

    Replica(
            Code code,
            EntityKind<S, ?> kind,
            Cluster cluster,
            StepQueue steps,
            Supplier<Allowance> allowance,
            Listener<S> listener) {
        this.allowance = allowance;
        this.code = code;
        this.kind = kind;
        this.cluster = cluster;
        this.steps = steps;
        this.listener = listener;
    }

    public S state() {
        return requireNonNull(copy).state();
    }

    /** Who was on other nodes at the last load. */
    public Presence elsewhere() {
        return requireNonNull(copy).elsewhere();
    }

    public boolean isGone() {
        return status == Status.GONE;
    }

    /** Makes sure that the copy is no older than the running step. */
    public CompletableFuture<Void> ensureFresh() {
        return isFresh() ? DONE : reload();
    }

    /** Like {@link #ensureFresh}, but loads on a single node too, since {@code noughts delete} may have changed the row. */
    public CompletableFuture<Void> ensureLoaded() {
        return isLoadedForThisStep() ? DONE : reload();
    }

    /** Stores what the decision gives, or fails with its refusal. */
    public CompletableFuture<Outcome> change(Decision<S> decision) {
        return attempt(decision, MOST_RACES);
    }

    /** For background work that will be tried again. An outage still marks the copy as in doubt. */
    public CompletableFuture<Void> ignoreFailure(CompletableFuture<?> work) {
        return work.handle((result, failure) -> {
            if (failure != null) {
                takeFailure(failure);
            }
            return null;
        });
    }

    /** Gives the refusal for a failure. After an outage, the copy must be loaded again. */
    Refusal takeFailure(Throwable failure) {
        Refusal refusal = Failures.refusal(failure);
        if (refusal.isOutage()) {
            markInDoubt();
        }
        return refusal;
    }

    void markInDoubt() {
        status = Status.IN_DOUBT;
    }

    boolean isLoaded() {
        return status == Status.LOADED;
    }

    boolean matches(RowStatus status) {
        return copy != null
                && copy.stamp() == status.stamp()
                && copy.elsewhere().equals(status.elsewhere());
    }

    private CompletableFuture<Outcome> attempt(Decision<S> decision, int racesLeft) {
        if (!isLoaded()) {
            return retry(decision, racesLeft);
        }
        Snapshot<S> before = requireNonNull(copy);
        Change<S> change;
        try {
            change = decision.of(before.state());
        } catch (Refusal refusal) {
            // A stale copy must not refuse a legal move.
            return isFresh() ? failedFuture(refusal) : retry(decision, racesLeft);
        }
        if (change.entry() == null && change.next().equals(before.state())) {
            return isFresh() ? completedFuture(Outcome.UNCHANGED) : retry(decision, racesLeft);
        }
        // Charged before the write, so that a burst of writes reaches the limit at once.
        allowance.get().chargeWrite(before.size());
        List<Notice> notices = listener.noticesFor(before.state(), change.next());
        return kind.repository().save(before, change, notices).thenCompose(saved -> {
            if (saved.isEmpty()) {
                return retry(decision, racesLeft);
            }
            copy = saved.get();
            List<HistoryEntry> entries = change.entry() == null ? List.of() : List.of(change.entry());
            listener.updated(new StateUpdate<>(StateUpdate.Source.OWN_CHANGE, before.state(), state(), entries));
            return completedFuture(Outcome.STORED);
        });
    }

    private CompletableFuture<Outcome> retry(Decision<S> decision, int racesLeft) {
        return racesLeft == 0
                ? failedFuture(Refusal.Reason.UNAVAILABLE.because("too many others are changing it; try again"))
                : reload().thenCompose(loaded -> attempt(decision, racesLeft - 1));
    }

    private boolean isFresh() {
        return cluster.hasPeers() ? isLoadedForThisStep() : isLoaded();
    }

    private boolean isLoadedForThisStep() {
        return isLoaded() && steps.running() <= freshUpToStep;
    }

    /** Loads the copy again, however fresh it seems. */
    CompletableFuture<Void> reload() {
        long lastWaiting = steps.lastAdded();
        return allowance
                .get()
                .load(kind.repository(), code)
                .thenCompose(found -> found.isPresent() ? catchUpTo(found.get()) : reportDeleted())
                .thenRun(() -> freshUpToStep = lastWaiting);
    }

    /** The copy is replaced only once the history is read too, so that a failure can't make sessions miss entries. */
    private CompletableFuture<Void> catchUpTo(Snapshot<S> loaded) {

        if (copy != null && !kind.follows(loaded.state(), state())) {
            copy = null;
            status = status == Status.IN_DOUBT ? status : Status.UNLOADED;
            listener.restored();
        }
        S before = copy == null ? loaded.state() : state();
        return kind.historyBetween(before, loaded.state()).thenAccept(entries -> {
            var source = status == Status.IN_DOUBT ? StateUpdate.Source.LOAD_AFTER_OUTAGE : StateUpdate.Source.LOAD;
            copy = loaded;
            status = Status.LOADED;
            listener.updated(new StateUpdate<>(source, before, loaded.state(), entries));
        });
    }

    private CompletableFuture<Void> reportDeleted() {
        copy = null;
        status = Status.GONE;
        listener.deleted();
        return failedFuture(Refusal.lobbyNotFound());
    }

    /**
     * A function from a state to its change. It may read the time and who is online, but it must have no effects, because
     * it runs again whenever another node's write comes first.
     */
    public interface Decision<S> {
        Change<S> of(S state) throws Refusal;
    }

    /**
     * A change from one stored state to another, which may be the same.
     *
     * @param entries the history between the two
     */
    public record StateUpdate<S>(Source source, S before, S after, List<HistoryEntry> entries) {
        public enum Source {
            /** This node stored it. */
            OWN_CHANGE,
            /** It was loaded. */
            LOAD,
            /** It was loaded for the first time since the store failed, so players may have been unable to act. */
            LOAD_AFTER_OUTAGE
        }
    }
}
