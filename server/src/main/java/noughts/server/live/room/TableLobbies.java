package noughts.server.live.room;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static noughts.server.live.async.StepQueue.DONE;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import noughts.engine.Variant;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.live.Node;
import noughts.server.live.Replica.Decision;
import noughts.server.live.Subscription;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.async.Failures;
import noughts.server.live.lobby.Lobbies;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.input.TableOrder;
import noughts.server.store.rows.Row.Snapshot;

/** What rooms do to their tables' lobbies. All of it is harmless to repeat, and the room need not be live. */
record TableLobbies(Lobbies lobbies, Node node) {

    /** The result is false if there is a row with its code already, or its room has gone. */
    CompletableFuture<Boolean> insert(Lobby table, Allowance allowance) {
        return lobbies.insert(table, allowance);
    }

    Subscription<Lobby> subscribe(Code table, Allowance allowance, Subscription.Observer<Lobby> observer) {
        return lobbies.entities().subscribe(table, allowance, observer);
    }

    /** Gives orders in the table's own queue. There is nothing to do if the code is no longer that room's table. */
    CompletableFuture<Void> sendOrders(List<TableOrder> orders, Code table, Code room, Allowance allowance) {
        Decision<Lobby> obeying =
                lobby -> room.equals(lobby.room()) ? lobby.applyOrders(orders, node.now()) : Change.to(lobby);
        return lobbies.entities()
                .change(table, allowance, obeying)
                .thenCompose(lobbies::deleteChatOfRemoved)
                .exceptionallyCompose(failure -> unlessNotFound(failure, DONE));
    }

    /** The lobby with this code, if it is one of that room's tables. */
    CompletableFuture<Optional<Lobby>> find(Code table, Code room) {
        return lobbies.repository()
                .load(table)
                .thenApply(found -> found.map(Snapshot::state).filter(lobby -> room.equals(lobby.room())))
                .exceptionallyCompose(failure -> unlessNotFound(failure, completedFuture(Optional.empty())));
    }

    /** A table asks the coach about each classic round as it ends, which must not solve the game on its own thread. */
    @SuppressWarnings("FutureReturnValueIgnored") // If it fails, the first table to ask does the work.
    void prepareCoach() {
        lobbies.solverWarmUp().solve(Variant.CLASSIC);
    }

    /** Makes a live table load again, and so find that it was deleted with its room. */
    void reload(Code table) {
        lobbies.entities().reload(table);
    }

    private static <T> CompletableFuture<T> unlessNotFound(Throwable failure, CompletableFuture<T> instead) {
        Refusal refusal = Failures.refusal(failure);
        return refusal.reason() == Refusal.Reason.LOBBY_NOT_FOUND ? instead : failedFuture(refusal);
    }
}
