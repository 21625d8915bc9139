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
import noughts.server.live.Stage;
import noughts.server.live.Visitor;
import noughts.server.protocol.ToRoomClient;
import noughts.server.room.Room;
import noughts.server.room.Standings;
import noughts.server.room.Viewpoint;
import org.jspecify.annotations.Nullable;

/** What each of a room's sockets has been told: its own {@code you}, and which version of the room. */
final class Guests {
    private static final class Guest {
        final Visitor visitor;

        @Nullable
        Viewpoint told;

        long version;

        /** The table at which its key is known to have a seat. */
        @Nullable
        Code seatedAt;

        Guest(Visitor visitor, @Nullable Code seatedAt) {
            this.visitor = visitor;
            this.seatedAt = seatedAt;
        }
    }

    private final Stage<Room> stage;
    private final String build;
    private final BiPredicate<Code, @Nullable Key> hasSeat;
    private final Map<Visitor, Guest> guests = new LinkedHashMap<>();

    /** Those who have been paired, and whose lobbies aren't known to be ready for them. */
    private final Map<Guest, Code> awaitingTable = new HashMap<>();

    private @Nullable Standings standings;

    Guests(Stage<Room> stage, String build, BiPredicate<Code, @Nullable Key> hasSeat) {
        this.stage = stage;
        this.build = build;
        this.hasSeat = hasSeat;
    }

    /** Those of the present state, worked out once. */
    @SuppressWarnings("ReferenceEquality") // Comparing two rooms would cost as much as ranking one.
    Standings standings() {
        Room room = stage.replica().state();
        if (standings == null || standings.room() != room) {
            standings = new Standings(room);
        }
        return standings;
    }

    void add(Visitor visitor, @Nullable Code seatedAt) {
        guests.put(visitor, new Guest(visitor, seatedAt));
    }

    void recount() {
        guests.keySet().removeIf(visitor -> !visitor.isAdmitted());
        awaitingTable.keySet().removeIf(guest -> !guest.visitor.isAdmitted());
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
    void tellEverything(Visitor visitor, byte[] room) {
        Guest guest = requireNonNull(guests.get(visitor));
        guest.told = null;
        tellRoom(guest, room);
    }

    /** Sends the room to those of these who don't have this version. */
    void tellRoom(Predicate<Visitor> whom, Supplier<byte[]> room) {
        long version = stage.replica().state().version();
        for (Guest guest : guests.values()) {
            if (guest.version != version && whom.test(guest.visitor)) {
                tellRoom(guest, room.get());
            }
        }
    }

    /** A new rank goes first, so that {@code you} is never older than {@code room}. */
    private void tellRoom(Guest guest, byte[] room) {
        Viewpoint viewpoint = viewpointOf(guest);
        if (!viewpoint.equals(guest.told)) {
            tell(guest, viewpoint);
        }
        guest.version = stage.replica().state().version();
        guest.visitor.client().send(room);
    }

    private void tellChange(Guest guest) {
        Viewpoint viewpoint = viewpointOf(guest);
        if (guest.told == null || viewpoint.differsBeyondRank(guest.told)) {
            tell(guest, viewpoint);
        }
    }

    private void tell(Guest guest, Viewpoint viewpoint) {
        guest.told = viewpoint;
        guest.visitor.client().send(ToRoomClient.you(viewpoint, build));
    }

    private Viewpoint viewpointOf(Guest guest) {
        Key key = guest.visitor.key();
        Viewpoint viewpoint = standings().seenBy(key);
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
