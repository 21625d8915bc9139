package noughts.server.room.state;

import java.util.Set;
import noughts.engine.Mark;
import noughts.server.common.Code;

/**
 * Two players and their table. X opens its first round.
 *
 * @param number counts the tables of the room's whole life, from 1
 * @param table the code of the lobby
 * @param absent in a walkover, who loses without being waited for; otherwise empty
 */
public record Pairing(int number, Code table, PlayerId x, PlayerId o, Set<Mark> absent) {
    public PlayerId player(Mark mark) {
        return mark == Mark.X ? x : o;
    }

    public boolean seats(PlayerId player) {
        return x.equals(player) || o.equals(player);
    }

    /** Nobody is sent to a walkover, whose lobby is born finished. */
    public boolean isWalkover() {
        return !absent.isEmpty();
    }
}
