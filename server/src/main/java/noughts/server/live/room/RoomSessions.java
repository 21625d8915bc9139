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
import noughts.server.room.results.Standings;
import noughts.server.room.results.Standings.KeyStatus;
import org.jspecify.annotations.Nullable;

/** What each of a room's sessions has been sent: its own {@code you}, and which version of the room. */
final class RoomSessions {
    private static final class Recipient {
        final ClientSession session;

        @Nullable
        KeyStatus lastStatus;

        long version;

        /** The table at which its key is known to have a seat. */
        @Nullable
        Code seatedAt;

        Recipient(ClientSession session, @Nullable Code seatedAt) {
            this.session = session;
            this.seatedAt = seatedAt;
        }
    }

    private final EntityContext<Room> context;
    private final String build;
    private final BiPredicate<Code, @Nullable Key> hasSeat;
    private final Map<ClientSession, Recipient> recipients = new LinkedHashMap<>();

    /** Sessions that have been paired, and whose tables aren't known to exist yet. */
    private final Map<Recipient, Code> awaitingTable = new HashMap<>();

    private @Nullable Standings standings;

    RoomSessions(EntityContext<Room> context, String build, BiPredicate<Code, @Nullable Key> hasSeat) {
        this.context = context;
        this.build = build;
        this.hasSeat = hasSeat;
    }

    /** The standings of the current state, computed once. */
    @SuppressWarnings("ReferenceEquality")
    // Comparing two rooms would cost as much as ranking one.
    Standings standings() {
        Room room = context.replica().state();
        if (standings == null || standings.room() != room) {
            standings = new Standings(room);
        }
        return standings;
    }

    void add(ClientSession session, @Nullable Code seatedAt) {
        recipients.put(session, new Recipient(session, seatedAt));
    }

    void recount() {
        recipients.keySet().removeIf(session -> !session.isAdmitted());
        awaitingTable.keySet().removeIf(recipient -> !recipient.session.isAdmitted());
    }

    /** Sends {@code you} to each session whose status has changed in more than its rank. */
    void sendChangedStatuses() {
        recipients.values().forEach(this::sendStatusIfChanged);
    }

    /** Sends {@code you} to the sessions that wait for this table, if it has their seats by now. */
    void sendTableIfReady(Code table) {
        awaitingTable.keySet().stream()
                .filter(recipient -> table.equals(awaitingTable.get(recipient)))
                .toList()
                .forEach(this::sendStatusIfChanged);
    }

    /** For when the room's message has changed and its version hasn't. */
    void markRoomUnsent() {
        recipients.values().forEach(recipient -> recipient.version = 0);
    }

    /** Sends {@code you} and {@code room}, whether or not they are new. */
    void sendFullState(ClientSession session, byte[] room) {
        Recipient recipient = requireNonNull(recipients.get(session));
        recipient.lastStatus = null;
        sendRoom(recipient, room);
    }

    /** Sends the room to the matching sessions that don't have this version. */
    void sendRoom(Predicate<ClientSession> whom, Supplier<byte[]> room) {
        long version = context.replica().state().version();
        for (Recipient recipient : recipients.values()) {
            if (recipient.version != version && whom.test(recipient.session)) {
                sendRoom(recipient, room.get());
            }
        }
    }

    /** A new rank goes first, so that {@code you} is never older than {@code room}. */
    private void sendRoom(Recipient recipient, byte[] room) {
        KeyStatus status = statusOf(recipient);
        if (!status.equals(recipient.lastStatus)) {
            sendStatus(recipient, status);
        }
        recipient.version = context.replica().state().version();
        recipient.session.client().send(room);
    }

    private void sendStatusIfChanged(Recipient recipient) {
        KeyStatus status = statusOf(recipient);
        if (recipient.lastStatus == null || status.differsBeyondRank(recipient.lastStatus)) {
            sendStatus(recipient, status);
        }
    }

    private void sendStatus(Recipient recipient, KeyStatus status) {
        recipient.lastStatus = status;
        recipient.session.client().send(ToRoomClient.you(status, build));
    }

    private KeyStatus statusOf(Recipient recipient) {
        Key key = recipient.session.key();
        KeyStatus status = standings().statusOf(key);
        Code table = status.table();
        if (table != null && !table.equals(recipient.seatedAt) && !hasSeat.test(table, key)) {
            awaitingTable.put(recipient, table);
            return status.withoutTable();
        }
        awaitingTable.remove(recipient);
        recipient.seatedAt = table;
        return status;
    }
}
