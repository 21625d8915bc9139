package noughts.server.live.room;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.common.Site;
import noughts.server.live.Directory;
import noughts.server.live.Keeper;
import noughts.server.live.Node;
import noughts.server.live.Registry;
import noughts.server.live.StepQueue;
import noughts.server.live.lobby.Lobbies;
import noughts.server.live.lobby.Pace;
import noughts.server.live.lobby.TableOwners;
import noughts.server.room.Ledger;
import noughts.server.room.Results;
import noughts.server.room.Room;
import noughts.server.room.RoomCommand;
import noughts.server.room.RoomSetup;
import noughts.server.store.Encoded;
import noughts.server.store.FilteredCodec;
import noughts.server.store.Shelf;
import noughts.server.store.Snapshot;
import noughts.server.store.Store;
import noughts.server.store.Upkeep;
import noughts.server.store.format.RoomCodec;
import org.jspecify.annotations.Nullable;

/** This node's way to rooms, for routes, sockets and tables. */
public final class Rooms implements Upkeep.Disposal, TableOwners {
    private static final int ENTRIES_AT_ONCE = 1000;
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
        kind = new RoomKind(
                shelf, new TableRows(registry, lobbies, node), pace.waitMs(), build, site.typedText(), this::linger);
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

    public CompletableFuture<Room> open(RoomSetup setup) {
        return registry.open(shelf(), (code, seed, now) -> setup.open(code, seed));
    }

    /** The time on an arena's clock, which runs only while some node looks after it. */
    public @Nullable Long msLeft(Snapshot<Room> room) {
        boolean awake = isOpenHere(room.code()) || !room.elsewhere().isEmpty();
        return awake ? room.state().msLeft(node.now()) : room.state().msLeftAsleep();
    }

    /** The results of the present event, up to this state. They are read in parts, so that other reads get their turn. */
    public CompletableFuture<List<Results>> results(Room room) {
        Ledger ledger = room.event().ledger();
        var all = new ArrayList<Results>();
        CompletableFuture<Void> done = StepQueue.DONE;
        for (long seen = ledger.entriesBefore(); seen < ledger.entries(); seen += ENTRIES_AT_ONCE) {
            long after = seen;
            long last = Math.min(seen + ENTRIES_AT_ONCE, ledger.entries());
            done = done.thenCompose(ready -> kind.results(room, after, last)).thenAccept(all::addAll);
        }
        return done.thenApply(read -> all);
    }

    /** The room goes first, since a live one would make its open tables again. */
    public CompletableFuture<Void> delete(Room room) {
        List<Code> tables = IntStream.rangeClosed(1, room.event().ledger().tables())
                .mapToObj(room::tableCode)
                .toList();
        return registry.delete(directory, List.of(room.code()))
                .thenCompose(deleted -> kind.tables().delete(tables, room.code()));
    }

    @Override
    public Keeper<?> keepFor(Code table, Code room) {
        return directory.keep(room, new Keeper.Observer<>() {
            @Override
            public void saw(Room state) {
                // The room gives its tables their orders.
            }

            @Override
            public void lost(Refusal why) {
                kind.tables().discard(table, room);
            }
        });
    }

    private void linger(Code room) {
        Keeper<Room> keeper = directory.keep(room, new Keeper.Observer<>() {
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
    public boolean isOpenHere(Code code) {
        return directory.isOpen(code);
    }

    @Override
    public boolean wasNeverUsed(Code code, Encoded content) {
        try {
            return RoomCodec.isRoom(content) && codec.read(code, content).isUnused();
        } catch (RuntimeException unreadable) {
            return false;
        }
    }
}
