package noughts.server.live.room;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.common.Site;
import noughts.server.live.Directory;
import noughts.server.live.Keeper;
import noughts.server.live.Node;
import noughts.server.live.Payer;
import noughts.server.live.Registry;
import noughts.server.live.lobby.Lobbies;
import noughts.server.live.lobby.Pace;
import noughts.server.live.lobby.TableOwners;
import noughts.server.room.MatchPage;
import noughts.server.room.Room;
import noughts.server.room.RoomCommand;
import noughts.server.room.RoomSetup;
import noughts.server.store.Disposal;
import noughts.server.store.Encoded;
import noughts.server.store.FilteredCodec;
import noughts.server.store.Row;
import noughts.server.store.Shelf;
import noughts.server.store.Snapshot;
import noughts.server.store.Store;
import noughts.server.store.format.RoomCodec;
import org.jspecify.annotations.Nullable;

/** This node's way to rooms, for routes, sockets and tables. */
public final class Rooms implements Disposal, TableOwners {

    private static final long LINGER_MS = 2000;

    private final RoomCodec codec = new RoomCodec();
    private final Registry registry;
    private final Node node;
    private final RoomKind kind;
    private final Directory<Room, RoomCommand> directory;

    /** {@code build} names the page that this server serves, so that an open page can tell when it is outdated. */
    public Rooms(
            Store store,
            Registry registry,
            Lobbies lobbies,
            Node node,
            Pace pace,
            Site site,
            String build,
            MeterRegistry meters) {
        this.registry = registry;
        this.node = node;
        Shelf<Room> shelf = store.shelf(site.typedText() ? codec : new FilteredCodec<>(codec, Room::withoutTypedText));
        kind = new RoomKind(shelf, new TableRows(lobbies, node), pace.waitMs(), build, site.typedText(), this::linger);
        directory = new Directory<>(kind, node);
        Gauge.builder("noughts.rooms.live", directory::size)
                .description("Rooms in memory")
                .register(meters);
    }

    public Directory<Room, RoomCommand> directory() {
        return directory;
    }

    public Shelf<Room> shelf() {
        return kind.shelf();
    }

    /** How long a table waits for a missing player. */
    public long waitSeconds() {
        return kind.waitSeconds();
    }

    public CompletableFuture<Room> open(RoomSetup setup, Payer payer) {
        return registry.open(shelf(), (code, seed, now) -> setup.open(code, seed), payer);
    }

    /** The time on an arena's clock, which runs only while some node looks after it. */
    public @Nullable Long msLeft(Snapshot<Room> room) {
        boolean awake = isOpenHere(room.code()) || !room.elsewhere().isEmpty();
        return awake ? room.state().msLeft(node.now()) : room.state().msLeftAsleep();
    }

    /** The present event's matches, from just after this history entry, as far as one answer goes. */
    public CompletableFuture<MatchPage> matches(Room room, long after, Payer payer) {
        return payer.turnToRead().thenCompose(allowed -> {
            // Before reading, or many requests at once would all pass the check.
            payer.chargeHistory(
                    Math.min(MatchPage.MOST_FINISHED, room.event().ledger().tables()));
            return fill(MatchPage.empty(room, after));
        });
    }

    /** It reads in parts, so that other reads get their turn. */
    private CompletableFuture<MatchPage> fill(MatchPage page) {
        return page.isComplete()
                ? completedFuture(page)
                : kind.results(page.room(), page.after(), page.lastToRead())
                        .thenCompose(history -> fill(page.plus(history)));
    }

    /** Its tables can't be loaded from the moment that it has gone, and a search finishes the job after any stop. */
    public CompletableFuture<Void> delete(Code room) {
        return registry.delete(directory, List.of(room)).thenCompose(deleted -> registry.deleteChildrenOf(room));
    }

    @Override
    public Keeper<?> keepFor(Code table, Code room, Payer payer) {
        return directory.keep(room, payer, new Keeper.Observer<>() {
            @Override
            public void saw(Room state) {
                // The room gives its tables their orders.
            }

            @Override
            public void lost(Refusal why) {
                kind.tables().reload(table);
            }
        });
    }

    private void linger(Code room, Payer payer) {
        Keeper<Room> keeper = directory.keep(room, payer, new Keeper.Observer<>() {
            @Override
            public void saw(Room state) {
                // Being live is all that is wanted.
            }

            @Override
            public void lost(Refusal why) {
                // The timer releases it all the same.
            }
        });
        node.time().after(LINGER_MS, keeper::release);
    }

    @Override
    public String kind() {
        return codec.kind();
    }

    @Override
    public boolean isOpenHere(Code code) {
        return directory.isOpen(code);
    }

    @Override
    public boolean isSpare(Code code, Encoded content, long untouchedMs) {
        try {
            return untouchedMs >= LINK_KEPT_MS && codec.read(code, content).isUnused();

        } catch (RuntimeException unreadable) {
            return false;
        }
    }

    /** A room would make a table again whose result it hasn't recorded. */
    @Override
    public boolean stillNeeds(Row room, Code table) {
        try {
            return codec.read(room.code(), room.content()).event().isOpen(table);
        } catch (RuntimeException unreadable) {
            return true;
        }
    }
}
