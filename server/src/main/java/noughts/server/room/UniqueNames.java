package noughts.server.room;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noughts.server.common.Name;
import noughts.server.room.state.Player;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.RandomDraws;
import org.jspecify.annotations.Nullable;

/** Hands out names that can be told from all others in a room. */
final class UniqueNames {
    private final long seed;
    private final Set<String> taken = new HashSet<>();

    UniqueNames(long seed, List<Player> others) {
        this.seed = seed;
        taken.add(Name.REMOVED.looks());
        others.forEach(player -> taken.add(player.name().looks()));
    }

    /** The wanted name, with a number if it is taken, or else a generated one. */
    Name give(PlayerId player, @Nullable Name wanted) {
        Name plain = wanted != null ? wanted : generated(player);
        Name name = plain;
        for (int number = 2; !taken.add(name.looks()); number++) {
            name = plain.numbered(number);
        }
        return name;
    }

    private Name generated(PlayerId player) {
        List<Name> unused = Name.FRIENDLY.stream()
                .filter(name -> !taken.contains(name.looks()))
                .toList();
        List<Name> hat = unused.isEmpty() ? Name.FRIENDLY : unused;
        return hat.get(RandomDraws.NAME.draw(seed, player.number()).nextInt(hat.size()));
    }
}
