package noughts.server.room;

import noughts.server.common.Code;
import noughts.server.common.Key;

/** A request for a new room. */
public record RoomSetup(Key organiser, Settings settings) {
    public Room open(Code code, long seed) {
        return new Room(code, seed, 1, organiser, settings, Roster.EMPTY, Door.OPEN, Event.FIRST);
    }
}
