package noughts.server.room.state;

import java.util.List;
import java.util.stream.Stream;

/**
 * The tables that may still show a name, or allow chat, that the organiser has since taken away.
 *
 * @param players the players whose tables are outdated
 * @param all whether every table is outdated
 */
public record OutdatedTables(List<PlayerId> players, boolean all) {
    static final OutdatedTables NONE = new OutdatedTables(List.of(), false);
    public static final OutdatedTables ALL = new OutdatedTables(List.of(), true);

    public static OutdatedTables of(PlayerId player) {
        return new OutdatedTables(List.of(player), false);
    }

    public boolean isEmpty() {
        return !all && players.isEmpty();
    }

    public boolean include(Pairing pairing) {
        return include(pairing.x()) || include(pairing.o());
    }

    public boolean include(PlayerId player) {
        return all || players.contains(player);
    }

    public OutdatedTables plus(OutdatedTables more) {
        return new OutdatedTables(
                Stream.concat(players.stream(), more.players.stream())
                        .distinct()
                        .toList(),
                all || more.all);
    }

    public OutdatedTables minus(OutdatedTables done) {
        return new OutdatedTables(
                players.stream().filter(id -> !done.players.contains(id)).toList(), all && !done.all);
    }
}
