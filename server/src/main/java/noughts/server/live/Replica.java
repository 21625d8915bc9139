package noughts.server.live;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static noughts.server.live.async.StepQueue.DONE;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.common.HistoryEntry;
import noughts.server.common.Presence;
import noughts.server.common.Refusal;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.async.Failures;
import noughts.server.live.async.StepQueue;
import noughts.server.store.database.Cluster;
import noughts.server.store.rows.RowStatus;
import noughts.server.store.rows.Snapshot;
import org.jspecify.annotations.Nullable;

/** This node's copy of a durable thing. It stores each change, and only then tells its listener. Used only from steps. */
public final class Replica<S> {
    private static final int MOST_RACES = 20;

    public enum Outcome {
        STORED,
        UNCHANGED
    }

    interface Listener<S> {
        void updated(StateUpdate<S> update);

        /** The stored state can't have come from the one last told. An update from it to itself follows. */
        void restored();

        void deleted();
    }

    private enum Standing {
        UNLOADED,
        /** As good as the last load or write. Another node may have moved on. */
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
    private final Supplier<Allowance> payer;
    private final Listener<S> listener;
    private @Nullable Snapshot<S> copy;
    private Standing standing = Standing.UNLOADED;
    /** The last step that was already waiting when the latest load began, and so needs no other. */
    private long freshUpToStep;

    Replica(
            Code code,
            EntityKind<S, ?> kind,
            Cluster cluster,
            StepQueue steps,
            Supplier<Allowance> payer,
            Listener<S> listener) {
        this.payer = payer;
        this.code = code;
        this.kind = kind;
        this.cluster = cluster;
        this.steps = steps;
        this.listener = listener;
    }

    public S state() {
        return requireNonNull(copy).state();
    }

    /** The sockets that other nodes had at the last load. */
    public Presence elsewhere() {
        return requireNonNull(copy).elsewhere();
    }

    public boolean isGone() {
        return standing == Standing.GONE;
    }

    /** Makes sure that the copy is no older than the running step. */
    public CompletableFuture<Void> refresh() {
        return isFresh() ? DONE : reload();
    }

    /** The same even with no other node, for when a host's command may have changed the row. */
    public CompletableFuture<Void> refreshFromStore() {
        return isLoadedForThisStep() ? DONE : reload();
    }

    /** Stores what the decision gives, or fails with its refusal. */
    public CompletableFuture<Outcome> change(Decision<S> decision) {
        return attempt(decision, MOST_RACES);
    }

    /** For work that nobody asked for, and whose failure only means trying again. */
    public CompletableFuture<Void> quietly(CompletableFuture<?> work) {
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
            doubt();
        }
        return refusal;
    }

    void doubt() {
        standing = Standing.IN_DOUBT;
    }

    boolean isLoaded() {
        return standing == Standing.LOADED;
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
        // Before the write, so that a burst of them meets the limit at once.
        payer.get().chargeWrite(before.size());
        return kind.repository().save(before, change).thenCompose(saved -> {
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
        return payer.get()
                .load(kind.repository(), code)
                .thenCompose(found -> found.isPresent() ? catchUpTo(found.get()) : reportDeleted())
                .thenRun(() -> freshUpToStep = lastWaiting);
    }

    /** The copy moves on only once the history is read too, so that a failure can't leave a gap in what is told. */
    private CompletableFuture<Void> catchUpTo(Snapshot<S> loaded) {

        if (copy != null && !kind.follows(loaded.state(), state())) {
            copy = null;
            standing = standing == Standing.IN_DOUBT ? standing : Standing.UNLOADED;
            listener.restored();
        }
        S before = copy == null ? loaded.state() : state();
        return kind.missed(before, loaded.state()).thenAccept(entries -> {
            var source = standing == Standing.IN_DOUBT ? StateUpdate.Source.LOAD_AFTER_OUTAGE : StateUpdate.Source.LOAD;
            copy = loaded;
            standing = Standing.LOADED;
            listener.updated(new StateUpdate<>(source, before, loaded.state(), entries));
        });
    }

    private CompletableFuture<Void> reportDeleted() {
        copy = null;
        standing = Standing.GONE;
        listener.deleted();
        return failedFuture(Refusal.lobbyNotFound());
    }
}
