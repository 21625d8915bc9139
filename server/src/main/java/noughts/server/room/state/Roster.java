package noughts.server.room.state;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import noughts.server.common.Key;

/**
 * A room's players, in the order in which they joined.
 *
 * @param joined how many players have ever joined
 */
public record Roster(List<Player> players, int joined, OutdatedTables outdated) {
    public static final Roster EMPTY = new Roster(List.of(), 0, OutdatedTables.NONE);

    /** A binary search on the rising ids, since every change calls this for each open table. */
    public Optional<Player> find(PlayerId id) {
        int low = 0;
        int high = players.size();
        while (low < high) {
            int middle = (low + high) / 2;
            int order = players.get(middle).id().compareTo(id);
            if (order == 0) {
                return Optional.of(players.get(middle));
            }
            low = order < 0 ? middle + 1 : low;
            high = order < 0 ? high : middle;
        }
        return Optional.empty();
    }

    /** The player whose place this key holds, even if they have gone. */
    public Optional<Player> heldBy(Key key) {
        return players.stream().filter(player -> player.keys().contains(key)).findAny();
    }

    public long count(Predicate<Player> which) {
        return players.stream().filter(which).count();
    }

    public PlayerId nextId() {
        return new PlayerId(joined + 1);
    }

    public Roster plus(Player newcomer) {
        return new Roster(Stream.concat(players.stream(), Stream.of(newcomer)).toList(), joined + 1, outdated);
    }

    public Roster with(Player changed) {
        return withEach(player -> player.id().equals(changed.id()) ? changed : player);
    }

    public Roster withEach(UnaryOperator<Player> change) {
        return withPlayers(players.stream().map(change).toList());
    }

    public Roster without(Predicate<Player> dropped) {
        return withPlayers(players.stream().filter(dropped.negate()).toList());
    }

    public Roster withPlayers(List<Player> changed) {
        return new Roster(changed, joined, outdated);
    }

    public Roster with(OutdatedTables changed) {
        return new Roster(players, joined, changed);
    }
}
