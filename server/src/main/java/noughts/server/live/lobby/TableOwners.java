package noughts.server.live.lobby;

import noughts.server.common.Code;
import noughts.server.live.Subscription;
import noughts.server.live.allowance.Allowance;

/** The rooms, as their tables see them. */
public interface TableOwners {
    /** Keeps a room live for the sake of a table that has a socket. If the room has gone, the table goes too. */
    Subscription<?> keepFor(Code table, Code room, Allowance allowance);
}
