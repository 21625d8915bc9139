package noughts.server.live.room;

import static noughts.server.live.StepQueue.DONE;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import noughts.engine.Mark;
import noughts.server.common.Change;
import noughts.server.common.Name;
import noughts.server.live.Alarm;
import noughts.server.live.Appointment;
import noughts.server.live.Failures;
import noughts.server.live.Stage;
import noughts.server.lobby.Order;
import noughts.server.room.Pairing;
import noughts.server.room.Played;
import noughts.server.room.PlayerId;
import noughts.server.room.Results;
import noughts.server.room.Room;
import org.jspecify.annotations.Nullable;

/** Takes removed players' names off their finished tables, outside the room's queue, and then tells the room so. */
final class NameEraser {
    private static final int ENTRIES_AT_ONCE = 200;
    private static final long RETRY_MS = 2000;

    private final RoomKind kind;
    private final Stage<Room> stage;
    private final Marshal marshal;
    private final Alarm retry;
    private boolean busy;
    private boolean failed;

    NameEraser(RoomKind kind, Stage<Room> stage, Marshal marshal) {
        this.kind = kind;
        this.stage = stage;
        this.marshal = marshal;
        retry = stage.newAlarm();
    }

    /** It is asked after every step. */
    void plan() {
        if (!busy && !stage.replica().state().namesToErase().isEmpty()) {
            retry.set(new Appointment(this, failed ? RETRY_MS : 0, this::begin));
        }
    }

    void close() {
        retry.clear();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The step that it adds deals with every failure.
    private CompletableFuture<Void> begin() {
        Room room = stage.replica().state();
        List<PlayerId> players = room.namesToErase();
        busy = true;
        erase(room, players).whenComplete((erased, failure) -> stage.steps().add(() -> finish(players, failure)));
        return DONE;
    }

    private CompletableFuture<Void> finish(List<PlayerId> players, @Nullable Throwable failure) {
        busy = false;
        failed = failure != null;
        if (failure != null) {
            Failures.refusal(failure);
        }
        return failed || stage.audience().isEmpty()
                ? DONE
                : stage.replica().quietly(marshal.change((room, moment) -> Change.to(room.namesErased(players))));
    }

    /** Through the history of every event, since a player keeps their id from one to the next. */
    private CompletableFuture<Void> erase(Room room, List<PlayerId> players) {
        CompletableFuture<Void> done = DONE;
        for (long seen = 0; seen < room.event().ledger().entries(); seen += ENTRIES_AT_ONCE) {
            long after = seen;
            done = done.thenCompose(ready -> kind.results(room, after, after + ENTRIES_AT_ONCE))
                    .thenCompose(history -> eraseIn(history, room, players));
        }
        return done;
    }

    private CompletableFuture<Void> eraseIn(List<Results> history, Room room, List<PlayerId> players) {
        var orders = new ArrayList<CompletableFuture<Void>>();
        for (Played match :
                history.stream().flatMap(results -> results.matches().stream()).toList()) {
            Pairing table = match.pairing();
            for (Mark mark : Mark.values()) {
                if (players.contains(table.player(mark))) {
                    orders.add(kind.tables().give(new Order.EraseName(mark, Name.REMOVED), table.table(), room.code()));
                }
            }
        }
        return CompletableFuture.allOf(orders.toArray(CompletableFuture<?>[]::new));
    }
}
