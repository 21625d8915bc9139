package noughts.server.room;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import noughts.engine.Mark;
import noughts.server.common.PauseCount;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.Player;
import noughts.server.room.state.Settings.TableRules;

/**
 * The state that an open table's lobby should have, used both to create that lobby and to bring it up to date. Each
 * seat gets its player's keys and name. A removed player's name has already been replaced.
 *
 * @param seed for the lobby's own random choices
 * @param cancelled whether it must end at once and count for nothing
 */
public record WantedTable(
        Pairing pairing, long seed, TableRules rules, Player x, Player o, boolean cancelled, PauseCount pauses) {
    public Player player(Mark mark) {
        return mark == Mark.X ? x : o;
    }

    /** The seats that forfeit the match, because their players have left the room or been removed. */
    public Set<Mark> forfeits() {
        return Arrays.stream(Mark.values())
                .filter(mark -> player(mark).isGone())
                .collect(Collectors.toSet());
    }
}
