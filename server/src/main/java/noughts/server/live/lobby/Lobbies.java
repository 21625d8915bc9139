package noughts.server.live.lobby;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import noughts.engine.Mark;
import noughts.server.common.Code;
import noughts.server.common.Site;
import noughts.server.live.Directory;
import noughts.server.live.Node;
import noughts.server.live.Payer;
import noughts.server.live.Registry;
import noughts.server.live.SlowWork;
import noughts.server.live.StepQueue;
import noughts.server.live.seek.Matchmaker;
import noughts.server.lobby.Command;
import noughts.server.lobby.Entry.ChatLine;
import noughts.server.lobby.Entry.Scoresheet;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.NameComparison;
import noughts.server.lobby.Phase;
import noughts.server.lobby.Setup;
import noughts.server.lobby.TypedText;
import noughts.server.store.Disposal;
import noughts.server.store.Encoded;
import noughts.server.store.FilteredCodec;
import noughts.server.store.Shelf;
import noughts.server.store.Snapshot;
import noughts.server.store.Store;
import noughts.server.store.format.LobbyCodec;
import org.jspecify.annotations.Nullable;

/** This node's way to lobbies, for routes and sockets. */
public final class Lobbies implements Disposal {
    private final LobbyCodec codec = new LobbyCodec();
    private final Registry registry;
    private final Node node;
    private final LobbyKind kind;
    private final Directory<Lobby, Command> directory;
    private volatile @Nullable TableOwners owners;
    private volatile @Nullable Matchmaker matchmaker;

    /** {@code build} names the page that this server serves, so that an open page can tell when it is outdated. */
    public Lobbies(
            Store store,
            Registry registry,
            Node node,
            SlowWork slowWork,
            Pace pace,
            Site site,
            String build,
            MeterRegistry meters) {
        this.node = node;
        this.registry = registry;
        kind = new LobbyKind(
                store.shelf(site.typedText() ? codec : new FilteredCodec<>(codec, TypedText::removeFrom)),
                pace,
                build,
                site.typedText(),
                slowWork,
                new Solutions(slowWork),
                new LobbyMeters(meters),
                (table, room, payer) -> requireNonNull(owners).keepFor(table, room, payer),
                code -> requireNonNull(matchmaker).callOff(code));
        directory = new Directory<>(kind, node);
        Gauge.builder("noughts.lobbies.live", directory::size)
                .description("Lobbies in memory")
                .register(meters);
        Gauge.builder("noughts.searches", slowWork::searches)
                .description("Bots' searches, running or waiting")
                .register(meters);
    }

    /** Those who arrange lobbies need this too, so they come after all are made, and before any socket. */
    public void answerTo(TableOwners rooms, Matchmaker strangers) {
        owners = rooms;
        matchmaker = strangers;
    }

    public CompletableFuture<Lobby> open(Setup setup, Payer payer) {
        return registry.open(
                        shelf(), (code, seed, now) -> setup.open(code, seed, now, new NameComparison.OnServer()), payer)
                .thenApply(lobby -> {
                    kind.meters().countMatches(null, lobby);
                    return lobby;
                });
    }

    /** Stores a lobby whose code was drawn beforehand. The result is false if that is taken. */
    public CompletableFuture<Boolean> insert(Lobby lobby, Payer payer) {
        return registry.openAt(shelf(), lobby.code(), lobby, payer).thenApply(inserted -> {
            if (inserted) {
                kind.meters().countMatches(null, lobby);
            }
            return inserted;
        });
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

    /** Deletes the lines and reactions of the players whom a table's room has removed. They can add no more. */
    public CompletableFuture<Void> deleteChatOfRemoved(Lobby table) {
        if (!table.isRemoved(Mark.X) && !table.isRemoved(Mark.O)) {
            return StepQueue.DONE;
        }
        return shelf().history(table.code(), LobbyCodec.CHAT, 0, table.chatLines())
                .thenApply(lines -> lines.stream()
                        .filter(line -> table.isRemoved(line.mark()))
                        .map(ChatLine::seq)
                        .toList())
                .thenCompose(lines -> shelf().deleteEntries(table.code(), LobbyCodec.CHAT, lines));
    }

    /** The time on a lobby's clock, which runs only while some node has a socket on it. */
    public @Nullable Long msLeft(Snapshot<Lobby> lobby) {
        boolean watched = isOpenHere(lobby.code()) || !lobby.elsewhere().isEmpty();
        return watched ? lobby.state().clock().msLeft(node.now()) : null;
    }

    @Override
    public String kind() {
        return codec.kind();
    }

    @Override
    public boolean isOpenHere(Code code) {
        return directory.isOpen(code);
    }

    /** A finished table's result is in its room. */
    @Override
    public boolean isSpare(Code code, Encoded content, long untouchedMs) {
        try {
            Lobby lobby = codec.read(code, content);
            return lobby.room() == null
                    ? lobby.isUnplayed() && untouchedMs >= LINK_KEPT_MS
                    : lobby.phase() == Phase.MATCH_OVER;
        } catch (RuntimeException unreadable) {
            return false;
        }
    }
}
