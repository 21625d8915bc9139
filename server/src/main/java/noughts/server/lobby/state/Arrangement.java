package noughts.server.lobby.state;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import noughts.engine.Mark;
import noughts.server.common.Code;
import org.jspecify.annotations.Nullable;

/**
 * The extra state of an arranged lobby, which is one whose two players were chosen beforehand.
 *
 * @param room the room that it is a table of, if any; a table is for one match, under the room's rules
 * @param arrived the seats whose players have said hello, and the bots
 * @param missing the players who lost by not being there
 */
public record Arrangement(@Nullable Code room, Set<Mark> arrived, Set<Mark> missing) {
    public Arrangement {
        arrived = Set.copyOf(arrived);
        missing = Set.copyOf(missing);
    }

    /** The seats whose players have never come. */
    public Set<Mark> neverCame() {
        var marks = EnumSet.allOf(Mark.class);
        marks.removeAll(arrived);
        return marks;
    }

    public Arrangement withArrivals(Set<Mark> arrivals) {
        var all = new HashSet<>(arrived);
        all.addAll(arrivals);
        return new Arrangement(room, all, missing);
    }

    public Arrangement withMissing(Set<Mark> marks) {
        return new Arrangement(room, arrived, marks);
    }
}
