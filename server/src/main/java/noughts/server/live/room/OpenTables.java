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
 * A live room's open tables. It works only from what the room and the lobbies say now, so after a crash, or on several
 * nodes at once, it merely repeats itself.
 */
final class OpenTables {
    private final EntityContext<Room> context;
    private final TableRows rows;
    private final Projectors projectors;
    private final Consumer<Code> afterNews;
    private final Map<Code, OpenTable> open = new LinkedHashMap<>();

    /** Those whose results another node has recorded, before their last positions got here. */
    private final Set<OpenTable> closing = new HashSet<>();

    private final Map<Code, TableOutcome> outcomes = new LinkedHashMap<>();
    private final Set<Code> taken = new HashSet<>();

    /** Those to look at in a step that is on its way. Any thread adds to it, under its lock. */
    private final Set<OpenTable> withNews = new LinkedHashSet<>();

    OpenTables(EntityContext<Room> context, TableRows rows, Projectors projectors, Consumer<Code> afterNews) {
        this.context = context;
        this.rows = rows;
        this.projectors = projectors;
        this.afterNews = afterNews;
    }

    /** How the tables ended that the room still has as open. */
    List<TableOutcome> outcomes() {
        return List.copyOf(outcomes.values());
    }

    /** The codes that must be drawn again. */
    Set<Code> taken() {
        return taken;
    }

    boolean haveNewsForRoom() {
        return !outcomes.isEmpty() || !taken.isEmpty();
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
     * Catches up with the room.
     *
     * @param pairedHere whether this node has just stored it, so that nobody can have made its new tables yet
     */
    void follow(Room room, boolean pairedHere) {
        var gone = new HashMap<>(open);
        for (Pairing pairing : room.event().tables()) {
            var terms = new TableTranslator(room.code(), room.wantedTable(pairing));
            OpenTable table = gone.remove(pairing.table());
            if (table == null) {
                table = new OpenTable(context, rows, terms, projectors::areWatching, this::note);
                open.put(pairing.table(), table);
                if (pairedHere) {
                    table.insert();
                }
            }
            table.hold(terms);
            table.tend();
        }
        open.keySet().removeAll(gone.keySet());
        outcomes.keySet().removeAll(gone.keySet());
        taken.removeAll(gone.keySet());
        closing.addAll(gone.values());
        gone.values().forEach(this::closeOnceShown);
    }

    /** Players who couldn't get into the room couldn't find their tables either, so those must wait again. */
    void reportOutage() {
        open.values().forEach(OpenTable::reportOutage);
    }

    /** Lets go of them all, when nothing here keeps the room live. */
    void close() {
        if (context.replica().isGone()) {
            open.keySet().forEach(rows::reload);
        }
        open.values().forEach(OpenTable::close);
        closing.forEach(OpenTable::close);
        open.clear();
        closing.clear();
        outcomes.clear();
        taken.clear();
    }

    private void note(OpenTable table) {
        boolean stepIsComing;
        synchronized (withNews) {
            stepIsComing = !withNews.isEmpty();
            withNews.add(table);
        }
        if (!stepIsComing) {
            context.steps().add(this::readNews);
        }
    }

    private CompletableFuture<Void> readNews() {
        List<OpenTable> tables;
        synchronized (withNews) {
            tables = List.copyOf(withNews);
            withNews.clear();
        }
        for (OpenTable table : tables) {
            if (closing.contains(table)) {
                closeOnceShown(table);
            } else if (table.equals(open.get(table.pairing().table()))) {
                read(table);
            }
        }
        return DONE;
    }

    private void read(OpenTable table) {
        Code code = table.pairing().table();
        table.tend();
        if (table.isTaken()) {
            taken.add(code);
        }
        // Only a restore takes an outcome back.
        table.lobby()
                .flatMap(TableOutcomes::of)
                .ifPresentOrElse(outcome -> outcomes.put(code, outcome), () -> outcomes.remove(code));
        boardOf(table).ifPresent(projectors::show);
        afterNews.accept(code);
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
