package noughts.server.live.lobby;

import noughts.server.common.Code;
import noughts.server.live.Keeper;

/** The rooms, as their tables see them. */
public interface TableOwners {
    /** Keeps a room live for the sake of a table that has a socket. If the room has gone, the table goes too. */
    Keeper<?> keepFor(Code table, Code room);
}
