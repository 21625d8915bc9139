package noughts.server.room;

import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Language;
import noughts.server.room.state.JoinPolicy;
import noughts.server.room.state.Roster;
import noughts.server.room.state.Settings;

/** A request for a new room. */
public record RoomSetup(Key organiser, Settings settings, Language language) {
    public Room open(Code code, long seed) {
        return new Room(code, seed, 1, organiser, settings, Roster.EMPTY, JoinPolicy.OPEN, Event.FIRST, language);
    }
}
