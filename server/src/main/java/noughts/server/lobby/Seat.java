package noughts.server.lobby;

import java.util.List;
import java.util.stream.Stream;
import noughts.engine.Level;
import noughts.server.common.Key;
import noughts.server.common.Name;
import org.jspecify.annotations.Nullable;

/** One side of the table: a bot, or whoever shows one of the keys. */
public record Seat(Name name, @Nullable Level bot, List<Key> keys) {
    static Seat human(Name name, Key key) {
        return new Seat(name, null, List.of(key));
    }

    static Seat bot(Level level) {
        return new Seat(Name.COMPUTER, level, List.of());
    }

    Seat renamed(Name newName) {
        return new Seat(newName, bot, keys);
    }

    Seat alsoHeldBy(Key key) {
        return new Seat(name, bot, Stream.concat(keys.stream(), Stream.of(key)).toList());
    }
}
