package noughts.server.live.room;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.live.ClientSession;
import noughts.server.live.EntityContext;
import noughts.server.lobby.Lobby;
import noughts.server.room.Room;
import noughts.server.room.RoomCommand;
import noughts.server.room.results.KeyStatus;
import org.jspecify.annotations.Nullable;

/** Decides whether a visitor may come into a room, and gets the room ready for its greeting. */
record RoomAdmission(EntityContext<Room> context, TableRows tables, RoomScheduler scheduler, RoomSessions sessions) {
    private static final int MOST_ONLOOKERS = 1000;

    /** Gives the table at which the visitor has a seat, if any, or fails with a refusal. A known key always gets in. */
    CompletableFuture<Optional<Code>> letIn(ClientSession session) {
        if (isOnlooker(session) && !session.client().mayLookUp()) {
            return failedFuture(Refusal.tooManyUnknownCodes());
        }
        if (isOnlooker(session)
                && context.participants().visitors().stream()
                                .filter(this::isOnlooker)
                                .count()
                        >= MOST_ONLOOKERS) {
            return failedFuture(Refusal.Reason.FULL.because("this room has " + MOST_ONLOOKERS + " onlookers already"));
        }
        // Unlike a lobby's clock, a return is not due again by itself, so after a failure the visitor must come back.
        return scheduler
                .change((room, moment) -> Change.to(room.apply(session.key(), new RoomCommand.Arrive(), moment)))
                .thenCompose(arrived -> findSeat(session.key()));
    }

    /** A room that has just woken doesn't know its tables yet, and must not tell a player that they have none. */
    private CompletableFuture<Optional<Code>> findSeat(@Nullable Key key) {
        Code table = sessions.standings().statusOf(key).table();
        if (table == null) {
            return completedFuture(Optional.empty());
        }
        return tables.find(table, context.replica().state().code())
                .thenApply(found -> found.filter(
                                lobby -> !lobby.seats().heldBy(key).isEmpty())
                        .map(Lobby::code));
    }

    private boolean isOnlooker(ClientSession session) {
        KeyStatus viewpoint = sessions.standings().statusOf(session.key());
        return viewpoint.row() == null && !viewpoint.organiser();
    }
}
