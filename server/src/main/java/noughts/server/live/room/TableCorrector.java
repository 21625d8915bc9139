package noughts.server.live.room;

import static noughts.server.live.StepQueue.DONE;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.live.Alarm;
import noughts.server.live.Appointment;
import noughts.server.live.Failures;
import noughts.server.live.Payer;
import noughts.server.live.Stage;
import noughts.server.room.Pairing;
import noughts.server.room.Played;
import noughts.server.room.Results;
import noughts.server.room.Room;
import noughts.server.room.TableCorrections;
import org.jspecify.annotations.Nullable;

/** Brings the names and the chat rule of outdated tables up to date, outside the room's queue, and then tells the room. */
final class TableCorrector {
    private static final int ENTRIES_AT_ONCE = 200;

    /** Few enough that no move waits long behind them. */
    private static final int TABLES_AT_ONCE = 16;

    private static final long RETRY_MS = 2000;

    private final RoomKind kind;
    private final Stage<Room> stage;
    private final Marshal marshal;
    private final Alarm retry;
    private boolean busy;
    private boolean failed;

    TableCorrector(RoomKind kind, Stage<Room> stage, Marshal marshal) {
        this.kind = kind;
        this.stage = stage;
        this.marshal = marshal;
        retry = stage.newAlarm();
    }

    /** It is asked after every step. */
    void plan() {
        if (!busy && !stage.replica().state().roster().outdated().isEmpty()) {
            retry.set(new Appointment(this, failed ? RETRY_MS : 0, this::begin));
        }
    }

    void close() {
        retry.clear();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The step that it adds deals with every failure.
    private CompletableFuture<Void> begin() {
        Room room = stage.replica().state();
        TableCorrections corrections = room.corrections();
        busy = true;
        correctAll(room, corrections, stage.audience().payer())
                .whenComplete((done, failure) -> stage.steps().add(() -> finish(corrections, failure)));
        return DONE;
    }

    private CompletableFuture<Void> finish(TableCorrections made, @Nullable Throwable failure) {
        busy = false;
        failed = failure != null;
        if (failure != null) {
            Failures.refusal(failure);
        }
        return failed || stage.audience().isEmpty()
                ? DONE
                : stage.replica().quietly(marshal.change((room, moment) -> Change.to(room.corrected(made))));
    }

    /** Newest first, and through the history of every event, since a player keeps their id from one to the next. */
    private CompletableFuture<Void> correctAll(Room room, TableCorrections corrections, Payer payer) {
        CompletableFuture<Void> done = correct(room.event().tables(), room.code(), corrections, payer);
        for (long unread = room.event().ledger().entries(); unread > 0; unread -= ENTRIES_AT_ONCE) {
            long last = unread;
            done = done.thenCompose(ready -> payer.background().turn())
                    .thenCompose(turn -> kind.results(room, Math.max(0, last - ENTRIES_AT_ONCE), last))
                    .thenCompose(history -> correct(tablesOf(history), room.code(), corrections, payer));
        }
        return done;
    }

    private CompletableFuture<Void> correct(
            List<Pairing> tables, Code room, TableCorrections corrections, Payer payer) {
        payer.chargeHistory(tables.size());
        List<Pairing> outdated =
                tables.stream().filter(corrections.tables()::include).toList();
        CompletableFuture<Void> done = DONE;
        for (int from = 0; from < outdated.size(); from += TABLES_AT_ONCE) {
            List<Pairing> few = outdated.subList(from, Math.min(from + TABLES_AT_ONCE, outdated.size()));
            done = done.thenCompose(ready -> payer.background().turn())
                    .thenCompose(turn -> CompletableFuture.allOf(few.stream()
                            .map(table -> kind.tables()
                                    .give(TableTerms.ordersFor(table, corrections), table.table(), room, payer))
                            .toArray(CompletableFuture<?>[]::new)));
        }
        return done;
    }

    private static List<Pairing> tablesOf(List<Results> history) {
        return history.stream()
                .flatMap(results -> results.matches().stream())
                .map(Played::pairing)
                .toList();
    }
}
