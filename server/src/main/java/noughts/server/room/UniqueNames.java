package noughts.server.room;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noughts.server.common.Name;
import noughts.server.room.state.Player;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.RandomDraws;
import org.jspecify.annotations.Nullable;

/** Assigns names that don't look like any other in a room. */
final class UniqueNames {
    private final long seed;
    private final Set<String> taken = new HashSet<>();

    UniqueNames(long seed, List<Player> others) {
        this.seed = seed;
        taken.add(Name.REMOVED.comparisonKey());
        others.forEach(player -> taken.add(player.name().comparisonKey()));
    }

    /** The wanted name, with a number if it is taken, or else a generated one. */
    Name assign(PlayerId player, @Nullable Name wanted) {
        Name plain = wanted != null ? wanted : generated(player);
        Name name = plain;
        for (int number = 2; !taken.add(name.comparisonKey()); number++) {
            name = plain.numbered(number);
        }
        return name;
    }

    private Name generated(PlayerId player) {
        List<Name> unused = Name.GENERATED.stream()
                .filter(name -> !taken.contains(name.comparisonKey()))
                .toList();
        List<Name> candidates = unused.isEmpty() ? Name.GENERATED : unused;
        return candidates.get(RandomDraws.NAME.draw(seed, player.number()).nextInt(candidates.size()));
    }
}
