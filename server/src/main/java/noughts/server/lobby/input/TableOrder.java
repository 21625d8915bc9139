package noughts.server.lobby.input;

import java.util.Set;
import noughts.engine.Mark;
import noughts.server.common.Key;
import noughts.server.common.Name;
import noughts.server.common.PauseCount;
import noughts.server.lobby.state.Rules;

/**
 * A change that a room makes to one of its tables. Applying it again has no further effect, so the room can safely
 * repeat it. A live lobby also gives itself {@link NoShow} when its wait runs out.
 */
public sealed interface TableOrder {
    /** This player has left the room, and loses. */
    record Forfeit(Mark mark) implements TableOrder {}

    /** These players are not coming: one loses, or with both the match is called off. */
    record NoShow(Set<Mark> marks) implements TableOrder {}

    /** The match is called off, and neither player counts as missing. */
    record Cancel() implements TableOrder {}

    /** Pauses or resumes the match. */
    record SetPause(PauseCount count) implements TableOrder {}

    /** Lets this key hold the seat as well. */
    record AddKey(Mark mark, Key key) implements TableOrder {}

    /** Renames the seat. */
    record Rename(Mark mark, Name name) implements TableOrder {}

    /** Renames the seat, but only if its name was typed. */
    record ReplaceTypedName(Mark mark, Name name) implements TableOrder {}

    /** Sets which kinds of chat are allowed. */
    record AllowChat(Rules.Chat chat) implements TableOrder {}
}
