package noughts.server.room.state;

import java.util.Set;
import noughts.engine.Mark;
import noughts.server.common.Code;

/**
 * Two players and their table. X opens its first round.
 *
 * @param number the table's number, counted from 1 across all of the room's events
 * @param code the code of the table's lobby
 * @param absent in a walkover, who loses without being waited for; otherwise empty
 */
public record Pairing(int number, Code code, PlayerId x, PlayerId o, Set<Mark> absent) {
    public PlayerId player(Mark mark) {
        return mark == Mark.X ? x : o;
    }

    public boolean hasPlayer(PlayerId player) {
        return x.equals(player) || o.equals(player);
    }

    /** No player is sent to a walkover. Its lobby is created with the match already over. */
    public boolean isWalkover() {
        return !absent.isEmpty();
    }
}
