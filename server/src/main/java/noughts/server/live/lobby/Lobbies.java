package noughts.server.live.lobby;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import noughts.engine.Mark;
import noughts.server.common.Code;
import noughts.server.common.Site;
import noughts.server.live.EntityLifecycle;
import noughts.server.live.LiveEntities;
import noughts.server.live.Node;
import noughts.server.live.Subscription;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.async.StepQueue;
import noughts.server.live.async.WorkerPools;
import noughts.server.live.seek.Matchmaker;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.LobbySetup;
import noughts.server.lobby.input.Command;
import noughts.server.lobby.input.NameComparison;
import noughts.server.lobby.state.LobbyEntry.ChatMessage;
import noughts.server.lobby.state.LobbyEntry.Scoresheet;
import noughts.server.lobby.state.Phase;
import noughts.server.store.Repository;
import noughts.server.store.Store;
import noughts.server.store.format.LobbyCodec;
import noughts.server.store.housekeeping.EvictionPolicy;
import noughts.server.store.rows.FilteredCodec;
import noughts.server.store.rows.Row.Encoded;
import noughts.server.store.rows.Row.Snapshot;
import org.jspecify.annotations.Nullable;

/** The entry point to lobbies on this node, for routes and sockets. */
public final class Lobbies implements EvictionPolicy {
    private final LobbyCodec codec = new LobbyCodec();
    private final EntityLifecycle lifecycle;
    private final Node node;
    private final LobbyKind kind;
    private final LiveEntities<Lobby, Command> entities;
    private volatile @Nullable TableOwners owners;
    private volatile @Nullable Matchmaker matchmaker;

    /** {@code build} names the page that this server serves, so that an open page can tell when it is outdated. */
    public Lobbies(
            Store store,
            EntityLifecycle lifecycle,
            Node node,
            WorkerPools workers,
            LobbyDelays delays,
            Site site,
            String build,
            MeterRegistry meters) {
        this.node = node;
        this.lifecycle = lifecycle;
        kind = new LobbyKind(
                store.repository(site.typedText() ? codec : new FilteredCodec<>(codec, Lobby::withoutTypedText)),
                delays,
                build,
                site.typedText(),
                workers,
                new SolverWarmUp(workers),
                new LobbyMeters(meters),
                (table, room, allowance) -> requireNonNull(owners).subscribeToRoom(table, room, allowance),
                code -> requireNonNull(matchmaker).callOff(code));
        entities = new LiveEntities<>(kind, node);
        Gauge.builder("noughts.lobbies.live", entities::size)
                .description("Lobbies in memory")
                .register(meters);
        Gauge.builder("noughts.searches", workers::searches)
                .description("Bots' searches, running or waiting")
                .register(meters);
    }

    /** Rooms and the matchmaker depend on this class, so they are set later, but before any socket opens. */
    public void setArrangers(TableOwners rooms, Matchmaker strangers) {
        owners = rooms;
        matchmaker = strangers;
    }

    public CompletableFuture<Lobby> open(LobbySetup setup, Allowance allowance) {
        return lifecycle
                .open(
                        repository(),
                        (code, seed, now) -> setup.open(code, seed, now, new NameComparison.OnServer()),
                        allowance)
                .thenApply(lobby -> {
                    kind.meters().countMatches(null, lobby);
                    return lobby;
                });
    }

    /** Stores a lobby whose code was drawn beforehand. The result is false if that is taken. */
    public CompletableFuture<Boolean> insert(Lobby lobby, Allowance allowance) {
        return lifecycle.openAt(repository(), lobby.code(), lobby, allowance).thenApply(inserted -> {
            if (inserted) {
                kind.meters().countMatches(null, lobby);
            }
            return inserted;
        });
    }

    public LiveEntities<Lobby, Command> entities() {
        return entities;
    }

    public Repository<Lobby> repository() {
        return kind.repository();
    }

    public SolverWarmUp solverWarmUp() {
        return kind.solverWarmUp();
    }

    public WorkerPools workers() {
        return kind.workers();
    }

    /** The finished rounds that are still kept, oldest first. */
    public CompletableFuture<List<Scoresheet>> rounds(Code code) {
        return repository().history(code, LobbyCodec.ROUNDS, 0, Long.MAX_VALUE);
    }

    /** Deletes the chat of the players whom a table's room has removed. They can add no more. */
    public CompletableFuture<Void> deleteChatOfRemoved(Lobby table) {
        if (!table.isRemoved(Mark.X) && !table.isRemoved(Mark.O)) {
            return StepQueue.DONE;
        }
        return repository()
                .history(table.code(), LobbyCodec.CHAT, 0, table.chatCount())
                .thenApply(messages -> messages.stream()
                        .filter(message -> table.isRemoved(message.mark()))
                        .map(ChatMessage::seq)
                        .toList())
                .thenCompose(messages -> repository().deleteEntries(table.code(), LobbyCodec.CHAT, messages));
    }

    /** The time on a lobby's clock, which runs only while some node has a socket on it. */
    public @Nullable Long msLeft(Snapshot<Lobby> lobby) {
        boolean watched = isLiveHere(lobby.code()) || !lobby.elsewhere().isEmpty();
        return watched || lobby.state().isPaused() ? lobby.state().msLeft(node.now()) : null;
    }

    @Override
    public String kind() {
        return codec.kind();
    }

    @Override
    public boolean isLiveHere(Code code) {
        return entities.isLive(code);
    }

    /** A finished table can be evicted, since its room stores the result. */
    @Override
    public boolean isEvictable(Code code, Encoded content, long untouchedMs) {
        Lobby lobby = codec.read(code, content);
        return lobby.room() == null
                ? lobby.isUnplayed() && untouchedMs >= UNUSED_GRACE_MS
                : lobby.phase() == Phase.MATCH_OVER;
    }

    /** What a table needs from the rooms, which depend on this package. */
    public interface TableOwners {
        /** Holds a room live for a table that has a session. If the room is deleted, the table's sockets are closed. */
        Subscription<?> subscribeToRoom(Code table, Code room, Allowance allowance);
    }
}
