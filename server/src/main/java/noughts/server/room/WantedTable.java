package noughts.server.room;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import noughts.engine.Mark;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.Player;
import noughts.server.room.state.TableRules;

/**
 * What an open table's lobby must be, whether it is still to be made or has to catch up. Each seat has its player's
 * keys and name, which for a removed player is already the erased one.
 *
 * @param seed for the lobby's own random choices
 * @param cancelled whether it must end at once and count for nothing
 */
public record WantedTable(Pairing pairing, long seed, TableRules rules, Player x, Player o, boolean cancelled) {
    public Player player(Mark mark) {
        return mark == Mark.X ? x : o;
    }

    /** Who must lose it, having left the room or been removed. */
    public Set<Mark> forfeits() {
        return Arrays.stream(Mark.values())
                .filter(mark -> player(mark).isGone())
                .collect(Collectors.toSet());
    }
}
