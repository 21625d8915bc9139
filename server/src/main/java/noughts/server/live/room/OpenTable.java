package noughts.server.live.room;

import static java.util.concurrent.CompletableFuture.failedFuture;
import static noughts.server.live.async.StepQueue.DONE;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.live.EntityContext;
import noughts.server.live.ScheduledStep;
import noughts.server.live.StepTimer;
import noughts.server.live.Subscription;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.async.Failures;
import noughts.server.live.async.StepQueue;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.input.TableOrder;
import noughts.server.room.Room;
import noughts.server.room.state.Pairing;
import org.jspecify.annotations.Nullable;

/** Brings one table into line with its room: it makes the lobby, keeps it live and gives it orders until they are done. */
final class OpenTable {
    private static final long RETRY_MS = 500;

    /** Each try makes the store search for something to evict. */
    private static final long RETRY_WHEN_FULL_MS = 2000;

    private record Kept(LatestTableState watch, Subscription<Lobby> subscription) {}

    private final EntityContext<Room> context;
    private final TableRows rows;
    private final BooleanSupplier wantsMoves;
    private final Runnable onNews;
    private final StepTimer retry;
    private TableTranslator terms;
    private @Nullable Kept kept;

    /** What this node has stored, until the keeper has word of its own. The insert's thread sets it. */
    private volatile @Nullable Lobby made;

    private boolean busy;
    private boolean closed;

    OpenTable(
            EntityContext<Room> context,
            TableRows rows,
            TableTranslator terms,
            BooleanSupplier wantsMoves,
            Consumer<OpenTable> onNews) {
        this.context = context;
        this.rows = rows;
        this.terms = terms;
        this.wantsMoves = wantsMoves;
        this.onNews = () -> onNews.accept(this);
        retry = context.newAlarm();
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

    void hold(TableTranslator latest) {
        terms = latest;
    }

    /** Begins whatever is missing. News follows when that is done. */
    void tend() {
        if (busy || isTaken()) {
            return;
        }
        if (kept == null) {
            var watch = new LatestTableState(wantsMoves, onNews);
            kept = new Kept(
                    watch, rows.keep(pairing().table(), context.participants().allowance(), watch));
        } else if (kept.watch().loss() != null) {
            // The host may have deleted it, and then the room has its result.
            insertAfter(context.replica()::refreshFromStore);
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
            kept.subscription().reportOutage();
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
        Allowance allowance = context.participants().allowance();
        retry.set(new ScheduledStep(
                this,
                0,
                allowance.tables(),
                () -> context.replica().quietly(check.start().whenComplete((checked, failure) -> {
                    if (!closed) {
                        run(failure == null ? store(allowance) : failedFuture(failure));
                    }
                }))));
    }

    private CompletableFuture<Void> store(Allowance allowance) {
        Lobby lobby = terms.lobby();
        return rows.insert(lobby, allowance).thenAccept(stored -> {
            if (stored) {
                made = lobby;
                onNews.run();
            }
        });
    }

    private void give(List<TableOrder> orders) {
        run(rows.give(
                orders, pairing().table(), terms.room(), context.participants().allowance()));
    }

    /** The room's queue goes on meanwhile, and so never waits for a table's. */
    @SuppressWarnings("FutureReturnValueIgnored") // The step that it adds deals with every failure.
    private void run(CompletableFuture<Void> work) {
        busy = true;

        work.whenComplete((result, failure) -> context.steps().add(() -> {
            if (!closed) {
                retry.set(new ScheduledStep(work, pauseAfter(failure), this::goOn));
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
            kept.subscription().release();
            kept = null;
        }
    }
}
