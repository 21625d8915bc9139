package noughts.server.live.room;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import noughts.server.common.Change.HistoryEntry;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.live.EntityContext;
import noughts.server.live.EntityHandler;
import noughts.server.live.EntityKind;
import noughts.server.live.allowance.Allowance;
import noughts.server.protocol.FromClient;
import noughts.server.protocol.FromRoomClient;
import noughts.server.room.Room;
import noughts.server.room.RoomCommand;
import noughts.server.room.state.FinishedMatch.ResultsEntry;
import noughts.server.store.Repository;
import noughts.server.store.format.RoomCodec;
import org.jspecify.annotations.Nullable;

/**
 * Rooms as an {@link EntityKind}, with the services that all of a node's rooms share.
 *
 * @param waitMs how long a table waits for a missing player
 * @param holdBriefly holds a room live for a few seconds, even with no session
 */
record RoomKind(
        Repository<Room> repository,
        TableLobbies tables,
        long waitMs,
        String build,
        boolean typedText,
        BiConsumer<Code, Allowance> holdBriefly)
        implements EntityKind<Room, RoomCommand> {
    @Override
    public FromClient.Message<RoomCommand> read(String frame, @Nullable Key sender) throws Refusal {
        return FromRoomClient.afterHello(frame, typedText);
    }

    @Override
    public boolean follows(Room later, Room earlier) {
        return later.follows(earlier);
    }

    /** Sessions are sent only the current room, and never its history. */
    @Override
    public CompletableFuture<List<HistoryEntry>> historyBetween(Room earlier, Room later) {
        return completedFuture(List.of());
    }

    @Override
    public EntityHandler<Room, RoomCommand> handler(EntityContext<Room> context) {
        return new RoomHandler(this, context);
    }

    long waitSeconds() {
        return waitMs / 1000;
    }

    CompletableFuture<List<ResultsEntry>> results(Room room, long after, long last) {
        return repository.history(room.code(), RoomCodec.RESULTS, after, last);
    }
}
