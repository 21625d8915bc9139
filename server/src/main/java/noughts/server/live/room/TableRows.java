package noughts.server.live.room;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static noughts.server.live.StepQueue.DONE;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.live.Decision;
import noughts.server.live.Failures;
import noughts.server.live.Keeper;
import noughts.server.live.Node;
import noughts.server.live.Registry;
import noughts.server.live.lobby.Lobbies;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Order;
import noughts.server.store.Snapshot;

/** What rooms do to their tables' rows. All of it is harmless to repeat, and none of it needs the room to be live. */
record TableRows(Registry registry, Lobbies lobbies, Node node) {
    private static final int DELETED_AT_ONCE = 32;

    /** The result is false if there is a row with its code already. */
    CompletableFuture<Boolean> insert(Lobby table) {
        return lobbies.insert(table);
    }

    Keeper<Lobby> keep(Code table, Keeper.Observer<Lobby> observer) {
        return lobbies.directory().keep(table, observer);
    }

    /** Gives orders in the table's own queue. There is nothing to do if the code is no longer that room's table. */
    CompletableFuture<Void> give(List<Order> orders, Code table, Code room) {
        Decision<Lobby> obeying =
                lobby -> room.equals(lobby.room()) ? lobby.obey(orders, node.now()) : Change.to(lobby);
        return lobbies.directory()
                .change(table, obeying)
                .thenCompose(lobbies::deleteChatOfRemoved)
                .exceptionallyCompose(failure -> unlessNotFound(failure, DONE));
    }

    /** The lobby with this code, if it is one of that room's tables. */
    CompletableFuture<Optional<Lobby>> find(Code table, Code room) {
        return lobbies.shelf()
                .load(table)
                .thenApply(found -> found.map(Snapshot::state).filter(lobby -> room.equals(lobby.room())))
                .exceptionallyCompose(failure -> unlessNotFound(failure, completedFuture(Optional.empty())));
    }

    /** Deletes those of these that are that room's tables, a few at a time, so that no move waits long behind them. */
    CompletableFuture<Void> delete(List<Code> tables, Code room) {
        CompletableFuture<Void> done = DONE;
        for (int from = 0; from < tables.size(); from += DELETED_AT_ONCE) {
            List<Code> few = tables.subList(from, Math.min(from + DELETED_AT_ONCE, tables.size()));
            done = done.thenCompose(ready -> deleteAtOnce(few, room));
        }
        return done;
    }

    /** The same for nobody in particular. A table that is left over expires, or goes when it is next opened. */
    @SuppressWarnings("FutureReturnValueIgnored") // The last stage takes every failure.
    void discard(Code table, Code room) {
        delete(List.of(table), room).exceptionally(failure -> {
            Failures.refusal(failure);
            return null;
        });
    }

    private CompletableFuture<Void> deleteAtOnce(List<Code> tables, Code room) {
        List<CompletableFuture<Optional<Lobby>>> loads =
                tables.stream().map(table -> find(table, room)).toList();
        return CompletableFuture.allOf(loads.toArray(CompletableFuture<?>[]::new))
                .thenCompose(loaded -> {
                    List<Code> own = loads.stream()
                            .flatMap(load -> load.join().stream())
                            .map(Lobby::code)
                            .toList();
                    return own.isEmpty() ? DONE : registry.delete(lobbies.directory(), own);
                });
    }

    private static <T> CompletableFuture<T> unlessNotFound(Throwable failure, CompletableFuture<T> instead) {
        Refusal refusal = Failures.refusal(failure);
        return refusal.reason() == Refusal.Reason.LOBBY_NOT_FOUND ? instead : failedFuture(refusal);
    }
}
