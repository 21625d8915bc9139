package noughts.server.live.lobby;

import noughts.server.common.Code;
import noughts.server.live.Keeper;
import noughts.server.live.Payer;

/** The rooms, as their tables see them. */
public interface TableOwners {
    /** Keeps a room live for the sake of a table that has a socket. If the room has gone, the table goes too. */
    Keeper<?> keepFor(Code table, Code room, Payer payer);
}
