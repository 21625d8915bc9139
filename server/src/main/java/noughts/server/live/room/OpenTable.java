package noughts.server.live.room;

import static java.util.concurrent.CompletableFuture.failedFuture;
import static noughts.server.live.StepQueue.DONE;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.live.Alarm;
import noughts.server.live.Appointment;
import noughts.server.live.Failures;
import noughts.server.live.Keeper;
import noughts.server.live.Payer;
import noughts.server.live.Stage;
import noughts.server.live.StepQueue;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Order;
import noughts.server.room.Pairing;
import noughts.server.room.Room;
import org.jspecify.annotations.Nullable;

/** Brings one table into line with its room: it makes the lobby, keeps it live and gives it orders until they are done. */
final class OpenTable {
    private static final long RETRY_MS = 500;

    /** Each try makes the store search for something to evict. */
    private static final long RETRY_WHEN_FULL_MS = 2000;

    private record Kept(TableWatch watch, Keeper<Lobby> keeper) {}

    private final Stage<Room> stage;
    private final TableRows rows;
    private final BooleanSupplier wantsMoves;
    private final Runnable onNews;
    private final Alarm retry;
    private TableTerms terms;
    private @Nullable Kept kept;

    /** What this node has stored, until the keeper has word of its own. The insert's thread sets it. */
    private volatile @Nullable Lobby made;

    private boolean busy;
    private boolean closed;

    OpenTable(
            Stage<Room> stage,
            TableRows rows,
            TableTerms terms,
            BooleanSupplier wantsMoves,
            Consumer<OpenTable> onNews) {
        this.stage = stage;
        this.rows = rows;
        this.terms = terms;
        this.wantsMoves = wantsMoves;
        this.onNews = () -> onNews.accept(this);
        retry = stage.newAlarm();
    }

    Pairing pairing() {
        return terms.wanted().pairing();
    }

    /** The lobby as last seen, once it is known to exist. */
    Optional<Lobby> lobby() {
        return Optional.ofNullable(kept).map(each -> each.watch().lobby()).filter(terms::areMetBy);
    }

    /** Players needn't wait for the lobby to be read back, which at an event's start would queue behind their sockets. */
    boolean hasSeat(@Nullable Key key) {
        boolean keeperHasWord =
                kept != null && (kept.watch().lobby() != null || kept.watch().loss() != null);
        Optional<Lobby> known = keeperHasWord ? lobby() : Optional.ofNullable(made);
        return known.filter(lobby -> !lobby.seats().heldBy(key).isEmpty()).isPresent();
    }

    /** Whether its code has turned out to be something else's. */
    boolean isTaken() {
        if (kept == null) {
            return false;
        }
        Lobby seen = kept.watch().lobby();
        Refusal loss = kept.watch().loss();
        return seen != null ? !terms.areMetBy(seen) : loss != null && loss.isAnotherKind();
    }

    void hold(TableTerms latest) {
        terms = latest;
    }

    /** Begins whatever is missing. News follows when that is done. */
    void tend() {
        if (busy || isTaken()) {
            return;
        }
        if (kept == null) {
            var watch = new TableWatch(wantsMoves, onNews);
            kept = new Kept(watch, rows.keep(pairing().table(), stage.audience().payer(), watch));
        } else if (kept.watch().loss() != null) {
            // The host may have deleted it, and then the room has its result.
            insertAfter(stage.replica()::refreshFromStore);
        } else {
            lobby().map(terms::ordersFor).filter(orders -> !orders.isEmpty()).ifPresent(this::give);
        }
    }

    /** For a pairing that this node has just stored. */
    void insert() {
        insertAfter(() -> DONE);
    }

    void reportOutage() {
        if (kept != null) {
            kept.keeper().reportOutage();
        }
    }

    void close() {
        closed = true;
        retry.clear();
        release();
    }

    /** Waits for the payer's turn to make a table, and then for a check that may close this one. */
    private void insertAfter(StepQueue.Step check) {
        release();
        made = null;
        busy = true;
        Payer payer = stage.audience().payer();
        retry.set(new Appointment(
                this,
                0,
                payer.tables(),
                () -> stage.replica().quietly(check.start().whenComplete((checked, failure) -> {
                    if (!closed) {
                        run(failure == null ? store(payer) : failedFuture(failure));
                    }
                }))));
    }

    private CompletableFuture<Void> store(Payer payer) {
        Lobby lobby = terms.lobby();
        return rows.insert(lobby, payer).thenAccept(stored -> {
            if (stored) {
                made = lobby;
                onNews.run();
            }
        });
    }

    private void give(List<Order> orders) {
        run(rows.give(orders, pairing().table(), terms.room(), stage.audience().payer()));
    }

    /** The room's queue goes on meanwhile, and so never waits for a table's. */
    @SuppressWarnings("FutureReturnValueIgnored") // The step that it adds deals with every failure.
    private void run(CompletableFuture<Void> work) {
        busy = true;

        work.whenComplete((result, failure) -> stage.steps().add(() -> {
            if (!closed) {
                retry.set(new Appointment(work, pauseAfter(failure), this::goOn));
            }
            return DONE;
        }));
    }

    private static long pauseAfter(@Nullable Throwable failure) {
        if (failure == null) {
            return 0;
        }
        return Failures.refusal(failure).reason() == Refusal.Reason.FULL ? RETRY_WHEN_FULL_MS : RETRY_MS;
    }

    private CompletableFuture<Void> goOn() {
        busy = false;
        onNews.run();
        return DONE;
    }

    private void release() {
        if (kept != null) {
            kept.keeper().release();
            kept = null;
        }
    }
}
