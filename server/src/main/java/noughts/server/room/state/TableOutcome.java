package noughts.server.room.state;

import java.util.Set;
import noughts.engine.Mark;
import noughts.engine.TacticCounts;
import noughts.server.common.Code;
import org.jspecify.annotations.Nullable;

/**
 * How a table's match ended, according to its lobby.
 *
 * @param reason never LOT or BYE, which only the room decides
 * @param missing who never came, was claimed against, or ran out of time while offline
 * @param onTime as in a {@link MatchResult}
 */
public record TableOutcome(
        Code table,
        @Nullable Mark winner,
        MatchResult.Reason reason,
        Set<Mark> missing,
        boolean onTime,
        TacticCounts x,
        TacticCounts o) {
    /** For a table at which no move is known. */
    public TableOutcome(Code table, @Nullable Mark winner, MatchResult.Reason reason, Set<Mark> missing) {
        this(table, winner, reason, missing, /* onTime= */ false, TacticCounts.NONE, TacticCounts.NONE);
    }

    public TacticCounts tactics(Mark mark) {
        return mark == Mark.X ? x : o;
    }
}
