package noughts.server.live.room;

import static noughts.server.live.async.StepQueue.DONE;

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
import noughts.server.live.ClientSession;
import noughts.server.live.EntityContext;
import noughts.server.live.StepTimer;
import noughts.server.live.StepTimer.ScheduledStep;
import noughts.server.protocol.ToProjector;
import noughts.server.protocol.ToProjector.Board;
import noughts.server.room.Room;

/** The sessions that show every table's board. They are the room's sessions, so no table counts them as watchers. */
final class Projectors {
    private static final int MOST = 32;
    private static final long PAUSE_MS = 250;

    private final EntityContext<Room> context;
    private final StepTimer stepTimer;
    private final Set<ClientSession> sessions = new HashSet<>();
    private final Map<Code, Board> unsent = new LinkedHashMap<>();
    private long pausedUntil = Long.MIN_VALUE;
    private volatile boolean watching;

    Projectors(EntityContext<Room> context) {
        this.context = context;
        stepTimer = context.newTimer();
    }

    /** Tables ask this from their own steps. */
    boolean areWatching() {
        return watching;
    }

    boolean includes(ClientSession session) {
        return sessions.contains(session);
    }

    /** The boards are read after {@code watching} is set, so that no move is missed in between. */
    void add(ClientSession session, Supplier<List<Board>> boards) throws Refusal {
        Key organiser = context.replica().state().organiser();
        long others =
                sessions.stream().filter(each -> !organiser.equals(each.key())).count();
        Refusal.Reason.FULL.unless(
                others < MOST || includes(session) || organiser.equals(session.key()),
                "this room has " + MOST + " projectors already");
        sessions.add(session);
        watching = true;
        session.client().send(ToProjector.boards(boards.get()));
    }

    void show(Board board) {
        if (watching) {
            unsent.put(board.table().code(), board);
            long now = context.node().time().now();
            stepTimer.set(new ScheduledStep(this, Math.max(pausedUntil, now) - now, this::send));
        }
    }

    void recount() {
        sessions.removeIf(session -> !session.isAdmitted());
        if (sessions.isEmpty()) {
            watching = false;
            unsent.clear();
            stepTimer.clear();
        }
    }

    private CompletableFuture<Void> send() {
        byte[] message = ToProjector.boards(List.copyOf(unsent.values()));
        unsent.clear();
        pausedUntil = context.node().time().now() + PAUSE_MS;
        sessions.forEach(session -> session.client().send(message));
        return DONE;
    }
}
