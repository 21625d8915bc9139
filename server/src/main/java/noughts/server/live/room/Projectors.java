package noughts.server.live.room;

import static noughts.server.live.StepQueue.DONE;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.live.Alarm;
import noughts.server.live.Appointment;
import noughts.server.live.Stage;
import noughts.server.live.Visitor;
import noughts.server.protocol.ToProjector;
import noughts.server.protocol.ToProjector.Board;
import noughts.server.room.Room;

/** The sockets that show every table's board. They watch through the room, so no table counts them. */
final class Projectors {
    private static final int MOST = 32;
    private static final long PAUSE_MS = 250;

    private final Stage<Room> stage;
    private final Alarm alarm;
    private final Set<Visitor> sockets = new HashSet<>();
    private final Map<Code, Board> unsent = new LinkedHashMap<>();
    private long pausedUntil = Long.MIN_VALUE;
    private volatile boolean watching;

    Projectors(Stage<Room> stage) {
        this.stage = stage;
        alarm = stage.newAlarm();
    }

    /** Tables ask this from their own steps. */
    boolean areWatching() {
        return watching;
    }

    boolean include(Visitor visitor) {
        return sockets.contains(visitor);
    }

    /** The boards are read only once tables report their moves, so that none is missed in between. */
    void add(Visitor visitor, Supplier<List<Board>> boards) throws Refusal {
        Key organiser = stage.replica().state().organiser();
        long others =
                sockets.stream().filter(each -> !organiser.equals(each.key())).count();
        Refusal.Reason.FULL.unless(
                others < MOST || include(visitor) || organiser.equals(visitor.key()),
                "this room has " + MOST + " projectors already");
        sockets.add(visitor);
        watching = true;
        visitor.client().send(ToProjector.boards(boards.get()));
    }

    void show(Board board) {
        if (watching) {
            unsent.put(board.table().table(), board);
            long now = stage.node().time().now();
            alarm.set(new Appointment(this, Math.max(pausedUntil, now) - now, this::send));
        }
    }

    void recount() {
        sockets.removeIf(visitor -> !visitor.isAdmitted());
        if (sockets.isEmpty()) {
            watching = false;
            unsent.clear();
            alarm.clear();
        }
    }

    private CompletableFuture<Void> send() {
        byte[] message = ToProjector.boards(List.copyOf(unsent.values()));
        unsent.clear();
        pausedUntil = stage.node().time().now() + PAUSE_MS;
        sockets.forEach(visitor -> visitor.client().send(message));
        return DONE;
    }
}
