package noughts.server.live.lobby;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Code;
import noughts.server.live.Directory;
import noughts.server.live.Node;
import noughts.server.live.SlowWork;
import noughts.server.lobby.Command;
import noughts.server.lobby.Entry.Scoresheet;
import noughts.server.lobby.Lobby;
import noughts.server.store.Encoded;
import noughts.server.store.Shelf;
import noughts.server.store.Snapshot;
import noughts.server.store.Store;
import noughts.server.store.Upkeep;
import noughts.server.store.format.LobbyCodec;
import org.jspecify.annotations.Nullable;

/** This node's way to lobbies, for routes and sockets. */
public final class Lobbies implements Upkeep.Disposal {
    private final LobbyCodec codec = new LobbyCodec();
    private final Node node;
    private final LobbyKind kind;
    private final Directory<Lobby, Command> directory;
    private volatile @Nullable TableOwners owners;

    /** {@code build} names the page that this server serves, so that an open page can tell when it is outdated. */
    public Lobbies(Store store, Node node, SlowWork slowWork, Pace pace, String build, MeterRegistry meters) {
        this.node = node;
        Counter moves = Counter.builder("noughts.moves")
                .description("Moves stored, by people and bots")
                .register(meters);
        kind = new LobbyKind(
                store.shelf(codec),
                pace,
                build,
                slowWork,
                new Solutions(slowWork),
                moves,
                (table, room) -> requireNonNull(owners).keepFor(table, room));
        directory = new Directory<>(kind, node);
        Gauge.builder("noughts.lobbies.live", directory::size)
                .description("Lobbies in memory")
                .register(meters);
        Gauge.builder("noughts.searches", slowWork::searches)
                .description("Bots' searches, running or waiting")
                .register(meters);
    }

    /** Rooms and tables need each other, so this one comes after both are made, and before any socket. */
    public void ownTablesBy(TableOwners rooms) {
        owners = rooms;
    }

    public Directory<Lobby, Command> directory() {
        return directory;
    }

    public Shelf<Lobby> shelf() {
        return kind.shelf();
    }

    public Solutions solutions() {
        return kind.solutions();
    }

    /** The finished rounds that are still kept, oldest first. */
    public CompletableFuture<List<Scoresheet>> rounds(Code code) {
        return shelf().history(code, LobbyCodec.ROUNDS, 0, Long.MAX_VALUE);
    }

    /** The time on a lobby's clock, which runs only while some node has a socket on it. */
    public @Nullable Long msLeft(Snapshot<Lobby> lobby) {
        boolean watched = isOpenHere(lobby.code()) || !lobby.elsewhere().isEmpty();
        return watched ? lobby.state().clock().msLeft(node.now()) : null;
    }

    @Override
    public boolean isOpenHere(Code code) {
        return directory.isOpen(code);
    }

    @Override
    public boolean wasNeverUsed(Code code, Encoded content) {
        try {
            Lobby lobby = codec.read(code, content);
            return lobby.isUnplayed() && lobby.room() == null;
        } catch (RuntimeException unreadable) {
            return false;
        }
    }
}
