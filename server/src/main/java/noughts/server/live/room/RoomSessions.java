package noughts.server.live.room;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.live.ClientSession;
import noughts.server.live.EntityContext;
import noughts.server.protocol.ToRoomClient;
import noughts.server.room.Room;
import noughts.server.room.results.KeyStatus;
import noughts.server.room.results.Standings;
import org.jspecify.annotations.Nullable;

/** What each of a room's sockets has been told: its own {@code you}, and which version of the room. */
final class RoomSessions {
    private static final class Guest {
        final ClientSession session;

        @Nullable
        KeyStatus told;

        long version;

        /** The table at which its key is known to have a seat. */
        @Nullable
        Code seatedAt;

        Guest(ClientSession session, @Nullable Code seatedAt) {
            this.session = session;
            this.seatedAt = seatedAt;
        }
    }

    private final EntityContext<Room> context;
    private final String build;
    private final BiPredicate<Code, @Nullable Key> hasSeat;
    private final Map<ClientSession, Guest> guests = new LinkedHashMap<>();

    /** Those who have been paired, and whose lobbies aren't known to be ready for them. */
    private final Map<Guest, Code> awaitingTable = new HashMap<>();

    private @Nullable Standings standings;

    RoomSessions(EntityContext<Room> context, String build, BiPredicate<Code, @Nullable Key> hasSeat) {
        this.context = context;
        this.build = build;
        this.hasSeat = hasSeat;
    }

    /** Those of the present state, worked out once. */
    @SuppressWarnings("ReferenceEquality") // Comparing two rooms would cost as much as ranking one.
    Standings standings() {
        Room room = context.replica().state();
        if (standings == null || standings.room() != room) {
            standings = new Standings(room);
        }
        return standings;
    }

    void add(ClientSession session, @Nullable Code seatedAt) {
        guests.put(session, new Guest(session, seatedAt));
    }

    void recount() {
        guests.keySet().removeIf(session -> !session.isAdmitted());
        awaitingTable.keySet().removeIf(guest -> !guest.session.isAdmitted());
    }

    /** Sends {@code you} to whoever has more to hear than a new rank. */
    void tellChanges() {
        guests.values().forEach(this::tellChange);
    }

    /** Sends those who are waiting for this table to it, if it has their seats by now. */
    void tellIfReady(Code table) {
        awaitingTable.keySet().stream()
                .filter(guest -> table.equals(awaitingTable.get(guest)))
                .toList()
                .forEach(this::tellChange);
    }

    /** Sends {@code you} and {@code room}, whether or not they are new. */
    void tellEverything(ClientSession session, byte[] room) {
        Guest guest = requireNonNull(guests.get(session));
        guest.told = null;
        tellRoom(guest, room);
    }

    /** Sends the room to those of these who don't have this version. */
    void tellRoom(Predicate<ClientSession> whom, Supplier<byte[]> room) {
        long version = context.replica().state().version();
        for (Guest guest : guests.values()) {
            if (guest.version != version && whom.test(guest.session)) {
                tellRoom(guest, room.get());
            }
        }
    }

    /** A new rank goes first, so that {@code you} is never older than {@code room}. */
    private void tellRoom(Guest guest, byte[] room) {
        KeyStatus viewpoint = viewpointOf(guest);
        if (!viewpoint.equals(guest.told)) {
            tell(guest, viewpoint);
        }
        guest.version = context.replica().state().version();
        guest.session.client().send(room);
    }

    private void tellChange(Guest guest) {
        KeyStatus viewpoint = viewpointOf(guest);
        if (guest.told == null || viewpoint.differsBeyondRank(guest.told)) {
            tell(guest, viewpoint);
        }
    }

    private void tell(Guest guest, KeyStatus viewpoint) {
        guest.told = viewpoint;
        guest.session.client().send(ToRoomClient.you(viewpoint, build));
    }

    private KeyStatus viewpointOf(Guest guest) {
        Key key = guest.session.key();
        KeyStatus viewpoint = standings().statusOf(key);
        Code table = viewpoint.table();
        if (table != null && !table.equals(guest.seatedAt) && !hasSeat.test(table, key)) {
            awaitingTable.put(guest, table);
            return viewpoint.withoutTable();
        }
        awaitingTable.remove(guest);
        guest.seatedAt = table;
        return viewpoint;
    }
}
