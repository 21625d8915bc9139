package noughts.server.live.lobby;

import noughts.server.common.Code;
import noughts.server.live.Subscription;
import noughts.server.live.allowance.Allowance;

/** What a table needs from the rooms, which depend on this package. */
public interface TableOwners {
    /** Holds a room live for a table that has a session. If the room is deleted, the table's sockets are closed. */
    Subscription<?> subscribeToRoom(Code table, Code room, Allowance allowance);
}
