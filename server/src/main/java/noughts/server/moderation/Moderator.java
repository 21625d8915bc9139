package noughts.server.moderation;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.live.room.TableOutcomes;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.state.LobbyEntry.ChatMessage;
import noughts.server.room.Room;
import noughts.server.room.state.MatchResult;
import noughts.server.room.state.RoomContext;
import noughts.server.room.state.TableOutcome;
import noughts.server.store.Repository;
import noughts.server.store.Store;
import noughts.server.store.database.StoreException;
import noughts.server.store.format.LobbyCodec;
import noughts.server.store.format.RoomCodec;
import noughts.server.store.rows.Row.Snapshot;

/** Shows or deletes the lobby or room with a given code. Every call blocks. */
public final class Moderator {
    private static final int TABLES_AT_ONCE = 32;
    /**
     * The default of --claim-after-seconds. Recording a deleted table's result can start a league's wait for resting
     * players, which lasts this long.
     */
    private static final long WAIT_MS = 45_000;

    private final Store store;
    private final Repository<Lobby> lobbies;
    private final Repository<Room> rooms;

    public Moderator(Store store) {
        this.store = store;
        lobbies = store.repository(new LobbyCodec());
        rooms = store.repository(new RoomCodec());
    }

    /** Returns the lines to print. */
    public List<String> show(Code code) throws StoreException {
        var lines = new ArrayList<String>();
        Optional<Room> room = await(find(rooms, code));
        if (room.isPresent()) {
            lines.add("Room " + code);
            lines.addAll(new RoomReport(room.get()).lines());
            forEachTable(room.get(), table -> lines.add(RoomReport.describeTable(table)));
            return lines;
        }
        Lobby lobby = await(find(lobbies, code)).orElseThrow(() -> unknown(code));
        List<ChatMessage> chat = await(lobbies.history(code, LobbyCodec.CHAT, 0, lobby.chatCount()));
        lines.add(lobby.room() == null ? "Lobby " + code : "Table " + code + " of room " + lobby.room());
        lines.addAll(new LobbyReport(lobby, chat).lines());
        return lines;
    }

    /** Returns a sentence that says what was deleted. It also deletes a row that can't be read. */
    public String delete(Code code) throws StoreException {
        Optional<Room> room = await(find(rooms, code).exceptionally(unreadable -> Optional.empty()));
        Optional<Lobby> lobby = await(find(lobbies, code).exceptionally(unreadable -> Optional.empty()));
        if (lobby.isPresent()) {
            recordInRoom(lobby.get());
        }
        if (await(lobbies.delete(List.of(code))) == 0) {
            throw unknown(code);
        }
        await(store.housekeeping().deleteChildrenOf(code, deleted -> {}));
        await(store.housekeeping().eraseDeleted());
        if (room.isPresent()) {
            return "Deleted room " + code + " with its tables.";
        }
        return lobby.map(Moderator::deletionMessage).orElse("Deleted " + code + ", which could not be read.");
    }

    private static String deletionMessage(Lobby lobby) {
        return lobby.room() == null
                ? "Deleted lobby " + lobby.code() + "."
                : "Deleted table " + lobby.code() + ". Its room, " + lobby.room() + ", still has its players' names.";
    }

    /** Records the table's result first, or its room would create it again. A match in play counts as cancelled. */
    private void recordInRoom(Lobby table) throws StoreException {
        Code code = table.room();
        if (code == null) {
            return;
        }
        TableOutcome outcome = TableOutcomes.of(table)
                .orElse(new TableOutcome(table.code(), null, MatchResult.Reason.CANCELLED, Set.of()));
        Snapshot<Room> room = await(rooms.load(code)).orElse(null);
        while (room != null && room.state().event().hasOpenTable(table.code())) {
            var context = new RoomContext(store.cluster().now(), WAIT_MS, room.elsewhere());
            await(rooms.save(room, room.state().advance(List.of(outcome), context)));
            room = await(rooms.load(code)).orElse(null);
        }
    }

    /**
     * Loads the room's remaining tables, a few at a time. A table's code may have been taken by another lobby, which is
     * skipped.
     */
    private void forEachTable(Room room, Consumer<Lobby> action) throws StoreException {
        int last = room.event().counters().tables();
        for (int first = 1; first <= last; first += TABLES_AT_ONCE) {
            List<CompletableFuture<Optional<Lobby>>> loads = IntStream.rangeClosed(
                            first, Math.min(last, first + TABLES_AT_ONCE - 1))
                    .mapToObj(number -> find(lobbies, room.tableCode(number)))
                    .toList();

            for (CompletableFuture<Optional<Lobby>> load : loads) {
                await(load).filter(table -> room.code().equals(table.room())).ifPresent(action);
            }
        }
    }

    private static <S> CompletableFuture<Optional<S>> find(Repository<S> repository, Code code) {
        return repository
                .load(code)
                .thenApply(found -> found.map(Snapshot::state))
                .exceptionallyCompose(failure -> failure.getCause() instanceof Refusal why && why.isAnotherKind()
                        ? completedFuture(Optional.empty())
                        : failedFuture(failure));
    }

    private static StoreException unknown(Code code) {
        return new StoreException("no lobby or room has the code " + code);
    }

    /** The error gives no cause, because the store has already logged it. */
    private static <T> T await(CompletableFuture<T> result) throws StoreException {
        try {
            return result.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Refusal) {
                throw new StoreException("could not finish, for the reason above");
            }
            throw e;
        }
    }
}
