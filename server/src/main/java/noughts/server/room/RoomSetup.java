package noughts.server.room;

import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Language;

/** A request for a new room. */
public record RoomSetup(Key organiser, Settings settings, Language language) {
    public Room open(Code code, long seed) {
        return new Room(code, seed, 1, organiser, settings, Roster.EMPTY, Door.OPEN, Event.FIRST, language);
    }
}
