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
import noughts.server.live.StepTimer;
import noughts.server.live.StepTimer.ScheduledStep;
import noughts.server.live.Subscription;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.async.Failures;
import noughts.server.live.async.StepQueue;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.input.TableOrder;
import noughts.server.room.Room;
import noughts.server.room.state.Pairing;
import org.jspecify.annotations.Nullable;

/** Makes one table match its room: it inserts the lobby, subscribes to it, and repeats orders until they are done. */
final class OpenTable {
    private static final long RETRY_MS = 500;

    /** Each try makes the store search for something to evict. */
    private static final long RETRY_WHEN_FULL_MS = 2000;

    private record Subscribed(LatestTableState latest, Subscription<Lobby> subscription) {}

    private final EntityContext<Room> context;
    private final TableLobbies lobbies;
    private final BooleanSupplier wantsMoves;
    private final Runnable onChange;
    private final StepTimer retry;
    private TableTranslator translator;
    private @Nullable Subscribed subscribed;

    /** The lobby that this node inserted, used until the subscription has loaded it. The insert's thread sets it. */
    private volatile @Nullable Lobby inserted;

    private boolean busy;
    private boolean closed;

    OpenTable(
            EntityContext<Room> context,
            TableLobbies lobbies,
            TableTranslator translator,
            BooleanSupplier wantsMoves,
            Consumer<OpenTable> onChange) {
        this.context = context;
        this.lobbies = lobbies;
        this.translator = translator;
        this.wantsMoves = wantsMoves;
        this.onChange = () -> onChange.accept(this);
        retry = context.newTimer();
    }

    Pairing pairing() {
        return translator.wanted().pairing();
    }

    /** The lobby as last seen, once it is known to exist. */
    Optional<Lobby> lobby() {
        return Optional.ofNullable(subscribed)
                .map(each -> each.latest().lobby())
                .filter(translator::matches);
    }

    /** Uses the inserted lobby too, since at an event's start the load would queue behind the players' hellos. */
    boolean hasSeat(@Nullable Key key) {
        boolean hasLoaded = subscribed != null
                && (subscribed.latest().lobby() != null || subscribed.latest().goneReason() != null);
        Optional<Lobby> known = hasLoaded ? lobby() : Optional.ofNullable(inserted);
        return known.filter(lobby -> !lobby.seats().heldBy(key).isEmpty()).isPresent();
    }

    /** Whether its code has turned out to belong to another entity. */
    boolean hasCodeClash() {
        if (subscribed == null) {
            return false;
        }
        Lobby seen = subscribed.latest().lobby();
        Refusal goneReason = subscribed.latest().goneReason();
        return seen != null ? !translator.matches(seen) : goneReason != null && goneReason.isAnotherKind();
    }

    void setTranslator(TableTranslator latest) {
        translator = latest;
    }

    /** Subscribes, inserts or sends orders, whichever is needed. {@code onChange} runs when that is done. */
    void reconcile() {
        if (busy || hasCodeClash()) {
            return;
        }
        if (subscribed == null) {
            var latest = new LatestTableState(wantsMoves, onChange);
            subscribed = new Subscribed(
                    latest,
                    lobbies.subscribe(pairing().code(), context.participants().allowance(), latest));
        } else if (subscribed.latest().goneReason() != null) {
            // The server's host may have deleted the table, and then the stored room has its result.
            insertAfter(context.replica()::ensureLoaded);
        } else {
            lobby().map(translator::ordersFor)
                    .filter(orders -> !orders.isEmpty())
                    .ifPresent(this::sendOrders);
        }
    }

    /** For a pairing that this node has just stored. */
    void insert() {
        insertAfter(() -> DONE);
    }

    void reportOutage() {
        if (subscribed != null) {
            subscribed.subscription().reportOutage();
        }
    }

    void close() {
        closed = true;
        retry.clear();
        release();
    }

    /** Waits until the allowance permits a new table, and then runs {@code check}, which may close this one. */
    private void insertAfter(StepQueue.Step check) {
        release();
        inserted = null;
        busy = true;
        Allowance allowance = context.participants().allowance();
        retry.set(new ScheduledStep(
                this,
                0,
                allowance.tables(),
                () -> context.replica().ignoreFailure(check.start().whenComplete((checked, failure) -> {
                    if (!closed) {
                        run(failure == null ? store(allowance) : failedFuture(failure));
                    }
                }))));
    }

    private CompletableFuture<Void> store(Allowance allowance) {
        Lobby lobby = translator.lobby();
        return lobbies.insert(lobby, allowance).thenAccept(stored -> {
            if (stored) {
                inserted = lobby;
                onChange.run();
            }
        });
    }

    private void sendOrders(List<TableOrder> orders) {
        run(lobbies.sendOrders(
                orders,
                pairing().code(),
                translator.room(),
                context.participants().allowance()));
    }

    /** Lets the work finish outside the room's queue, which must never wait for a table's. */
    @SuppressWarnings("FutureReturnValueIgnored") // The step that it adds deals with every failure.
    private void run(CompletableFuture<Void> work) {
        busy = true;

        work.whenComplete((result, failure) -> context.steps().add(() -> {
            if (!closed) {
                retry.set(new ScheduledStep(work, pauseAfter(failure), this::finishWork));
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

    private CompletableFuture<Void> finishWork() {
        busy = false;
        onChange.run();
        return DONE;
    }

    private void release() {
        if (subscribed != null) {
            subscribed.subscription().release();
            subscribed = null;
        }
    }
}
