package noughts.server.live.room;

import static noughts.server.live.async.StepQueue.DONE;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.live.EntityContext;
import noughts.server.live.StepTimer;
import noughts.server.live.StepTimer.ScheduledStep;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.async.Failures;
import noughts.server.room.Room;
import noughts.server.room.TableCorrections;
import noughts.server.room.state.FinishedMatch;
import noughts.server.room.state.FinishedMatch.ResultsEntry;
import noughts.server.room.state.Pairing;
import org.jspecify.annotations.Nullable;

/** Updates the names and chat rule of outdated tables, outside the room's queue, and records that in the room. */
final class TableCorrector {
    private static final int ENTRIES_AT_ONCE = 200;

    /** Few enough that no move waits long behind them. */
    private static final int TABLES_AT_ONCE = 16;

    private static final long RETRY_MS = 2000;

    private final RoomKind kind;
    private final EntityContext<Room> context;
    private final RoomScheduler scheduler;
    private final StepTimer retry;
    private boolean busy;
    private boolean failed;

    TableCorrector(RoomKind kind, EntityContext<Room> context, RoomScheduler scheduler) {
        this.kind = kind;
        this.context = context;
        this.scheduler = scheduler;
        retry = context.newTimer();
    }

    /** Called after every step. */
    void plan() {
        if (!busy && !context.replica().state().roster().outdated().isEmpty()) {
            retry.set(new ScheduledStep(this, failed ? RETRY_MS : 0, this::begin));
        }
    }

    void close() {
        retry.clear();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The step that it adds deals with every failure.
    private CompletableFuture<Void> begin() {
        Room room = context.replica().state();
        TableCorrections corrections = room.corrections();
        busy = true;
        correctAll(room, corrections, context.participants().allowance())
                .whenComplete((done, failure) -> context.steps().add(() -> finish(corrections, failure)));
        return DONE;
    }

    private CompletableFuture<Void> finish(TableCorrections made, @Nullable Throwable failure) {
        busy = false;
        failed = failure != null;
        if (failure != null) {
            Failures.logIfUnexpected(failure);
        }
        return failed || context.participants().isEmpty()
                ? DONE
                : context.replica()
                        .ignoreFailure(scheduler.change((room, roomContext) -> Change.to(room.corrected(made))));
    }

    /** Newest first, and through the history of every event, since a player keeps their id from one to the next. */
    private CompletableFuture<Void> correctAll(Room room, TableCorrections corrections, Allowance allowance) {
        CompletableFuture<Void> done = correct(room.event().tables(), room.code(), corrections, allowance);
        for (long unread = room.event().counters().entries(); unread > 0; unread -= ENTRIES_AT_ONCE) {
            long last = unread;
            done = done.thenCompose(ready -> allowance.background().acquire())
                    .thenCompose(turn -> kind.results(room, Math.max(0, last - ENTRIES_AT_ONCE), last))
                    .thenCompose(history -> correct(tablesOf(history), room.code(), corrections, allowance));
        }
        return done;
    }

    private CompletableFuture<Void> correct(
            List<Pairing> tables, Code room, TableCorrections corrections, Allowance allowance) {
        allowance.chargeHistory(tables.size());
        List<Pairing> outdated =
                tables.stream().filter(corrections.tables()::include).toList();
        CompletableFuture<Void> done = DONE;
        for (int from = 0; from < outdated.size(); from += TABLES_AT_ONCE) {
            List<Pairing> few = outdated.subList(from, Math.min(from + TABLES_AT_ONCE, outdated.size()));
            done = done.thenCompose(ready -> allowance.background().acquire())
                    .thenCompose(turn -> CompletableFuture.allOf(few.stream()
                            .map(pairing -> kind.tables()
                                    .sendOrders(
                                            TableTranslator.ordersFor(pairing, corrections),
                                            pairing.code(),
                                            room,
                                            allowance))
                            .toArray(CompletableFuture<?>[]::new)));
        }
        return done;
    }

    private static List<Pairing> tablesOf(List<ResultsEntry> history) {
        return history.stream()
                .flatMap(results -> results.matches().stream())
                .map(FinishedMatch::pairing)
                .toList();
    }
}
