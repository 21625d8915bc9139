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
import noughts.server.room.results.Standings.KeyStatus;
import org.jspecify.annotations.Nullable;

/** Decides whether a session may enter a room, and stores what its arrival changes. */
record RoomAdmission(EntityContext<Room> context, TableLobbies tables, RoomScheduler scheduler, RoomSessions sessions) {
    private static final int MOST_ONLOOKERS = 1000;

    /** Gives the table where the session has a seat, if any, or a refusal. A known key is always admitted. */
    CompletableFuture<Optional<Code>> admit(ClientSession session) {
        if (isOnlooker(session) && !session.client().mayLookUp()) {
            return failedFuture(Refusal.tooManyUnknownCodes());
        }
        if (isOnlooker(session)
                && context.participants().sessions().stream()
                                .filter(this::isOnlooker)
                                .count()
                        >= MOST_ONLOOKERS) {
            return failedFuture(Refusal.Reason.FULL.because("this room has " + MOST_ONLOOKERS + " onlookers already"));
        }
        // Nothing would store the arrival later, so a failure refuses the session, which then reconnects.
        return scheduler
                .change((room, roomContext) ->
                        Change.to(room.apply(session.key(), new RoomCommand.Arrive(), roomContext)))
                .thenCompose(arrived -> findSeat(session.key()));
    }

    /** Reads from the store, since a room that has just become live hasn't loaded its tables yet. */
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
        KeyStatus status = sessions.standings().statusOf(session.key());
        return status.row() == null && !status.organiser();
    }
}
