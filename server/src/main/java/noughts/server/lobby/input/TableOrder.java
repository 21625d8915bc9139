package noughts.server.lobby.input;

import java.util.Set;
import noughts.engine.Mark;
import noughts.server.common.Key;
import noughts.server.common.Name;
import noughts.server.lobby.state.Rules;

/** What a room can tell its table. Each takes effect once, however often and however late it is given. */
public sealed interface TableOrder {
    /** This player has left the room, and loses. */
    record Forfeit(Mark mark) implements TableOrder {}

    /** These players are not coming: one loses, or with both the match is called off. */
    record NoShow(Set<Mark> marks) implements TableOrder {}

    /** The match is called off, and nobody is to blame. */
    record Cancel() implements TableOrder {}

    /** This key holds the seat as well. */
    record AddKey(Mark mark, Key key) implements TableOrder {}

    /** The seat has this name. */
    record Rename(Mark mark, Name name) implements TableOrder {}

    /** The seat has this name if its own was typed. */
    record ReplaceTypedName(Mark mark, Name name) implements TableOrder {}

    /** The players may say this much. */
    record AllowChat(Rules.Chat chat) implements TableOrder {}
}
