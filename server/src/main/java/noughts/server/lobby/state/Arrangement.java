package noughts.server.lobby.state;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import noughts.engine.Mark;
import noughts.server.common.Code;
import org.jspecify.annotations.Nullable;

/**
 * What a lobby knows when both of its seats were given out before anybody came.
 *
 * @param room the room that it is a table of, if any; a table is for one match, under the room's rules
 * @param come the seats whose players have said hello, and the bots
 * @param missing the players who lost by not being there
 */
public record Arrangement(@Nullable Code room, Set<Mark> come, Set<Mark> missing) {
    public Arrangement {
        come = Set.copyOf(come);
        missing = Set.copyOf(missing);
    }

    /** The seats whose players have never come. */
    public Set<Mark> neverCame() {
        var marks = EnumSet.allOf(Mark.class);
        marks.removeAll(come);
        return marks;
    }

    public Arrangement joinedBy(Set<Mark> arrivals) {
        var all = new HashSet<>(come);
        all.addAll(arrivals);
        return new Arrangement(room, all, missing);
    }

    public Arrangement lacking(Set<Mark> marks) {
        return new Arrangement(room, come, marks);
    }
}
