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
import noughts.server.live.Payer;
import noughts.server.live.lobby.Lobbies;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Order;
import noughts.server.store.Snapshot;

/** What rooms do to their tables' rows. All of it is harmless to repeat, and none of it needs the room to be live. */
record TableRows(Lobbies lobbies, Node node) {

    /** The result is false if there is a row with its code already, or its room has gone. */
    CompletableFuture<Boolean> insert(Lobby table, Payer payer) {
        return lobbies.insert(table, payer);
    }

    Keeper<Lobby> keep(Code table, Payer payer, Keeper.Observer<Lobby> observer) {
        return lobbies.directory().keep(table, payer, observer);
    }

    /** Gives orders in the table's own queue. There is nothing to do if the code is no longer that room's table. */
    CompletableFuture<Void> give(List<Order> orders, Code table, Code room, Payer payer) {
        Decision<Lobby> obeying =
                lobby -> room.equals(lobby.room()) ? lobby.obey(orders, node.now()) : Change.to(lobby);
        return lobbies.directory()
                .change(table, payer, obeying)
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

    /** Has a live table find out that its room has gone, and so it has too. */
    void reload(Code table) {
        lobbies.directory().reload(table);
    }

    private static <T> CompletableFuture<T> unlessNotFound(Throwable failure, CompletableFuture<T> instead) {
        Refusal refusal = Failures.refusal(failure);
        return refusal.reason() == Refusal.Reason.LOBBY_NOT_FOUND ? instead : failedFuture(refusal);
    }
}
