package noughts.server.store.format;

import noughts.server.common.Code;
import noughts.server.common.HistoryEntry;
import noughts.server.room.Ledger;
import noughts.server.room.Results;
import noughts.server.room.Room;
import noughts.server.store.Codec;
import noughts.server.store.Encoded;
import noughts.server.store.EntryRow;
import noughts.server.store.Ring;

/** A room's rows. Their format is one that no lobby has, so nodes that know only lobbies leave them alone. */
public final class RoomCodec implements Codec<Room> {
    /** Each entry has at least one table's result, so none is ever overwritten. */
    public static final Ring<Results> RESULTS = new Ring<>("results", Ledger.MOST_TABLES, EventRowsV4::results);

    /** Whether this is a room at all. It reads none of the data. */
    public static boolean isRoom(Encoded content) {
        return content.format() == RoomRowsV4.JSON.format();
    }

    @Override
    public String noun() {
        return "room";
    }

    @Override
    public Encoded write(Room room) {
        return RoomRowsV4.write(room);
    }

    @Override
    public EntryRow writeEntry(HistoryEntry entry) {
        if (entry instanceof Results results) {
            return new EntryRow(RESULTS, results.seq(), EventRowsV4.write(results));
        }
        throw new IllegalArgumentException("no ring holds a " + entry.getClass().getSimpleName());
    }

    @Override
    public Room read(Code code, Encoded content) {
        return RoomRowsV4.room(code, content);
    }

    @Override
    public boolean isOfAnotherKind(Encoded content) {
        return LobbyCodec.isLobby(content);
    }

    @Override
    public int largeRowBytes() {
        return 50_000;
    }
}
