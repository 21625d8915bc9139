package noughts.server.live.room;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Code;
import noughts.server.common.Presence;
import noughts.server.common.Refusal;
import noughts.server.common.Site;
import noughts.server.live.EntityLifecycle;
import noughts.server.live.LiveEntities;
import noughts.server.live.Node;
import noughts.server.live.Subscription;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.lobby.Lobbies;
import noughts.server.live.lobby.Lobbies.TableOwners;
import noughts.server.live.lobby.LobbyDelays;
import noughts.server.room.Room;
import noughts.server.room.RoomCommand;
import noughts.server.room.RoomSetup;
import noughts.server.store.Repository;
import noughts.server.store.Store;
import noughts.server.store.format.RoomCodec;
import noughts.server.store.housekeeping.EvictionPolicy;
import noughts.server.store.rows.FilteredCodec;
import noughts.server.store.rows.Row;
import noughts.server.store.rows.Row.Encoded;
import noughts.server.store.rows.Row.Snapshot;
import org.jspecify.annotations.Nullable;

/** The entry point to rooms on this node, for routes, sockets and tables. */
public final class Rooms implements EvictionPolicy, TableOwners {

    private static final long BRIEF_HOLD_MS = 2000;

    private final RoomCodec codec = new RoomCodec();
    private final EntityLifecycle lifecycle;
    private final Node node;
    private final RoomKind kind;
    private final LiveEntities<Room, RoomCommand> entities;

    /** {@code build} names the page that this server serves, so that an open page can tell when it is outdated. */
    public Rooms(
            Store store,
            EntityLifecycle lifecycle,
            Lobbies lobbies,
            Node node,
            LobbyDelays delays,
            Site site,
            String build,
            MeterRegistry meters) {
        this.lifecycle = lifecycle;
        this.node = node;
        Repository<Room> repository =
                store.repository(site.typedText() ? codec : new FilteredCodec<>(codec, Room::withoutTypedText));
        kind = new RoomKind(
                repository,
                new TableLobbies(lobbies, node),
                delays.waitMs(),
                build,
                site.typedText(),
                this::holdBriefly);
        entities = new LiveEntities<>(kind, node);
        Gauge.builder("noughts.rooms.live", entities::size)
                .description("Rooms in memory")
                .register(meters);
    }

    public LiveEntities<Room, RoomCommand> entities() {
        return entities;
    }

    public Repository<Room> repository() {
        return kind.repository();
    }

    /** How long a table waits for a missing player. */
    public long waitSeconds() {
        return kind.waitSeconds();
    }

    public CompletableFuture<Room> open(RoomSetup setup, Allowance allowance) {
        return lifecycle.open(repository(), (code, seed, now) -> setup.open(code, seed), allowance);
    }

    /** The time on an arena's clock, which runs only while the room is live on some node. */
    public @Nullable Long msLeft(Snapshot<Room> room) {
        boolean isLive = isLiveHere(room.code()) || !room.elsewhere().isEmpty();
        return isLive ? room.state().msLeft(node.now()) : room.state().msLeftAtLastHeartbeat();
    }

    /** Who has a socket on the room, on any node. */
    public Presence presence(Snapshot<Room> room) {
        return entities.presenceHere(room.code()).plus(room.elsewhere());
    }

    public RoomHistory history() {
        return new RoomHistory(repository());
    }

    /** Its tables can't be loaded once it has gone. If the server stops part-way, housekeeping deletes the rest. */
    public CompletableFuture<Void> delete(Code room) {
        return lifecycle.delete(entities, List.of(room)).thenCompose(deleted -> lifecycle.deleteChildrenOf(room));
    }

    @Override
    public Subscription<?> subscribeToRoom(Code table, Code room, Allowance allowance) {
        return hold(room, allowance, () -> kind.tables().reload(table));
    }

    private void holdBriefly(Code room, Allowance allowance) {
        node.time().after(BRIEF_HOLD_MS, hold(room, allowance, () -> {})::release);
    }

    private Subscription<Room> hold(Code room, Allowance allowance, Runnable ifGone) {
        return entities.subscribe(room, allowance, new Subscription.Observer<>() {
            @Override
            public void onState(Room state) {
                // The caller only needs the room to be live.
            }

            @Override
            public void onGone(Refusal why) {
                ifGone.run();
            }
        });
    }

    @Override
    public String kind() {
        return codec.kind();
    }

    @Override
    public boolean isLiveHere(Code code) {
        return entities.isLive(code);
    }

    @Override
    public boolean isEvictable(Code code, Encoded content, long untouchedMs) {
        return untouchedMs >= UNUSED_GRACE_MS && codec.read(code, content).isUnused();
    }

    /** A room would make a table again whose result it hasn't recorded. */
    @Override
    public boolean stillNeeds(Row room, Code table) {
        try {
            return codec.read(room.code(), room.content()).event().hasOpenTable(table);
        } catch (RuntimeException unreadable) {
            return true;
        }
    }
}
