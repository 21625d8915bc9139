package noughts.server.lobby.state;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import noughts.engine.Mark;
import noughts.engine.Round;
import noughts.engine.TacticCounts;
import noughts.server.common.Code;
import noughts.server.common.PauseCount;
import org.jspecify.annotations.Nullable;

/**
 * The extra state of an arranged lobby, which is one whose two players were chosen beforehand.
 *
 * @param room the room that it is a table of, if any; a table is for one match, under the room's rules
 * @param arrived the seats whose players have said hello, and the bots
 * @param missing the players who lost by not being there
 * @param x how X has played in a table's finished rounds, for the room's report
 */
public record Arrangement(
        @Nullable Code room, Set<Mark> arrived, Set<Mark> missing, Pause pause, TacticCounts x, TacticCounts o) {
    /**
     * Whether a table's room has paused it.
     *
     * @param msLeft what the clock shows during the pause, if it was running
     */
    public record Pause(PauseCount count, @Nullable Long msLeft) {
        public static final Pause NEVER = new Pause(PauseCount.NEVER, null);
    }

    /** Before anybody but the bots has come. */
    public static Arrangement of(@Nullable Code room, Set<Mark> bots) {
        return new Arrangement(room, bots, Set.of(), Pause.NEVER, TacticCounts.NONE, TacticCounts.NONE);
    }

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
        return new Arrangement(room, all, missing, pause, x, o);
    }

    public Arrangement withMissing(Set<Mark> marks) {
        return new Arrangement(room, arrived, marks, pause, x, o);
    }

    public Arrangement with(Pause changed) {
        return new Arrangement(room, arrived, missing, changed, x, o);
    }

    public Arrangement counting(Round finished) {
        return new Arrangement(
                room,
                arrived,
                missing,
                pause,
                x.plus(TacticCounts.of(finished, Mark.X)),
                o.plus(TacticCounts.of(finished, Mark.O)));
    }
}
