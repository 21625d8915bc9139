package noughts.server.live.lobby;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import noughts.server.common.Change.HistoryEntry;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.live.EntityContext;
import noughts.server.live.EntityHandler;
import noughts.server.live.EntityKind;
import noughts.server.live.async.WorkerPools;
import noughts.server.live.lobby.Lobbies.TableOwners;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.input.Command;
import noughts.server.lobby.state.LobbyEntry.ChatMessage;
import noughts.server.lobby.state.LobbyEntry.ClockReading;
import noughts.server.lobby.state.LobbyEntry.Declined;
import noughts.server.protocol.FromClient;
import noughts.server.protocol.FromLobbyClient;
import noughts.server.store.Repository;
import noughts.server.store.format.LobbyCodec;
import org.jspecify.annotations.Nullable;

/** Lobbies as an {@link EntityKind}, with the services that all of a node's lobbies share. */
record LobbyKind(
        Repository<Lobby> repository,
        LobbyDelays delays,
        String build,
        boolean typedText,
        WorkerPools workers,
        SolverWarmUp solverWarmUp,
        LobbyMeters meters,
        TableOwners owners,
        Consumer<Code> onCalledOff)
        implements EntityKind<Lobby, Command> {

    @Override
    public FromClient.Message<Command> read(String frame, @Nullable Key sender) throws Refusal {
        return FromLobbyClient.afterHello(frame, sender != null, typedText);
    }

    @Override
    public boolean follows(Lobby later, Lobby earlier) {
        return later.follows(earlier);
    }

    @Override
    public CompletableFuture<List<HistoryEntry>> historyBetween(Lobby earlier, Lobby later) {
        boolean requestClosed =
                !later.seats().requests().containsAll(earlier.seats().requests());
        CompletableFuture<List<Declined>> declined =
                requestClosed ? declinedAfter(earlier.version(), later) : completedFuture(List.of());
        return chatAfter(earlier.chatCount(), later)
                .thenCombine(
                        declined,
                        (chat, requests) -> Stream.<HistoryEntry>concat(chat.stream(), requests.stream())
                                .toList());
    }

    @Override
    public EntityHandler<Lobby, Command> handler(EntityContext<Lobby> context) {
        return new LobbyHandler(this, context);
    }

    CompletableFuture<List<ChatMessage>> chatAfter(long messages, Lobby lobby) {
        // An old reaction stays stored until another happens to take its slot.
        return repository
                .history(lobby.code(), LobbyCodec.CHAT, messages, lobby.chatCount())
                .thenApply(stored -> stored.stream()
                        .filter(message ->
                                message.isTyped() ? typedText : message.seq() > lobby.chatCount() - ChatMessage.KEPT)
                        .toList());
    }

    CompletableFuture<List<Declined>> declinedAfter(long version, Lobby lobby) {
        return repository.history(lobby.code(), LobbyCodec.DECLINED, version, lobby.version());
    }

    /** The latest reading of the clock that is running now, if one was stored. */
    CompletableFuture<Optional<ClockReading>> clockReading(Lobby lobby) {
        return repository
                .history(lobby.code(), LobbyCodec.CLOCK, 0, lobby.version())
                .thenApply(readings -> readings.stream()
                        .filter(reading -> Objects.equals(lobby.clock().deadline(), reading.deadline()))
                        .findAny());
    }
}
