package noughts.server.live.room;

import static java.util.Objects.requireNonNull;
import static noughts.server.live.async.StepQueue.DONE;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.live.EntityContext;
import noughts.server.protocol.ToProjector.Board;
import noughts.server.room.Room;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.TableOutcome;
import org.jspecify.annotations.Nullable;

/**
 * A live room's open tables. It works only from the current states of the room and its lobbies, so it is safe to repeat
 * after a crash, or on several nodes at once.
 */
final class OpenTables {
    private final EntityContext<Room> context;
    private final TableLobbies lobbies;
    private final Projectors projectors;
    private final Consumer<Code> afterTableChange;
    private final Map<Code, OpenTable> open = new LinkedHashMap<>();

    /** Tables whose results another node has recorded, and whose final boards the projectors still need. */
    private final Set<OpenTable> closing = new HashSet<>();

    private final Map<Code, TableOutcome> outcomes = new LinkedHashMap<>();
    private final Set<Code> clashingCodes = new HashSet<>();

    /** Tables that a queued step will read. Any thread may add to it, under its lock. */
    private final Set<OpenTable> changed = new LinkedHashSet<>();

    OpenTables(
            EntityContext<Room> context, TableLobbies lobbies, Projectors projectors, Consumer<Code> afterTableChange) {
        this.context = context;
        this.lobbies = lobbies;
        this.projectors = projectors;
        this.afterTableChange = afterTableChange;
    }

    /** The outcomes that the room hasn't recorded yet. */
    List<TableOutcome> outcomes() {
        return List.copyOf(outcomes.values());
    }

    /** The codes that must be drawn again. */
    Set<Code> clashingCodes() {
        return clashingCodes;
    }

    boolean haveUnrecordedChanges() {
        return !outcomes.isEmpty() || !clashingCodes.isEmpty();
    }

    /** Whether this table is known to exist, with a seat for this key. */
    boolean hasSeat(Code code, @Nullable Key key) {
        OpenTable table = open.get(code);
        return table != null && table.hasSeat(key);
    }

    List<Board> boards() {
        return open.values().stream().flatMap(table -> boardOf(table).stream()).toList();
    }

    /**
     * Opens and closes tables to match the room.
     *
     * @param pairedHere whether this node has just stored the room, so that its new tables can't exist yet
     */
    void reconcile(Room room, boolean pairedHere) {
        var gone = new HashMap<>(open);
        for (Pairing pairing : room.event().tables()) {
            var translator = new TableTranslator(room.code(), room.wantedTable(pairing));
            OpenTable table = gone.remove(pairing.code());
            if (table == null) {
                table = new OpenTable(context, lobbies, translator, projectors::areWatching, this::markChanged);
                open.put(pairing.code(), table);
                if (pairedHere) {
                    table.insert();
                }
            }
            table.setTranslator(translator);
            table.reconcile();
        }
        open.keySet().removeAll(gone.keySet());
        outcomes.keySet().removeAll(gone.keySet());
        clashingCodes.removeAll(gone.keySet());
        closing.addAll(gone.values());
        gone.values().forEach(this::closeOnceShown);
    }

    /** During an outage players couldn't learn their tables from the room, so the no-show timers must restart. */
    void reportOutage() {
        open.values().forEach(OpenTable::reportOutage);
    }

    /** Releases every table, when the room has no participants left. */
    void close() {
        if (context.replica().isGone()) {
            open.keySet().forEach(lobbies::reload);
        }
        open.values().forEach(OpenTable::close);
        closing.forEach(OpenTable::close);
        open.clear();
        closing.clear();
        outcomes.clear();
        clashingCodes.clear();
    }

    private void markChanged(OpenTable table) {
        boolean stepIsQueued;
        synchronized (changed) {
            stepIsQueued = !changed.isEmpty();
            changed.add(table);
        }
        if (!stepIsQueued) {
            context.steps().add(this::readChanged);
        }
    }

    private CompletableFuture<Void> readChanged() {
        List<OpenTable> tables;
        synchronized (changed) {
            tables = List.copyOf(changed);
            changed.clear();
        }
        for (OpenTable table : tables) {
            if (closing.contains(table)) {
                closeOnceShown(table);
            } else if (table.equals(open.get(table.pairing().code()))) {
                read(table);
            }
        }
        return DONE;
    }

    private void read(OpenTable table) {
        Code code = table.pairing().code();
        table.reconcile();
        if (table.hasCodeClash()) {
            clashingCodes.add(code);
        }
        // Only a restore takes an outcome back.
        table.lobby()
                .flatMap(TableOutcomes::of)
                .ifPresentOrElse(outcome -> outcomes.put(code, outcome), () -> outcomes.remove(code));
        boardOf(table).ifPresent(projectors::show);
        afterTableChange.accept(code);
    }

    private void closeOnceShown(OpenTable table) {
        Optional<Board> board = boardOf(table);
        board.ifPresent(projectors::show);
        if (board.isEmpty() || board.get().match().isOver() || !projectors.areWatching()) {
            closing.remove(table);
            table.close();
        }
    }

    private static Optional<Board> boardOf(OpenTable table) {
        return table.lobby()
                .filter(lobby -> !table.pairing().isWalkover())
                .map(lobby -> new Board(
                        table.pairing(), requireNonNull(lobby.series()).match()));
    }
}
