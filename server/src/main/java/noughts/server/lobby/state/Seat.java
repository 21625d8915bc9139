package noughts.server.lobby.state;

import java.util.List;
import java.util.stream.Stream;
import noughts.engine.Level;
import noughts.server.common.Key;
import noughts.server.common.Name;
import org.jspecify.annotations.Nullable;

/**
 * One side in a lobby: a bot, or a person who has one of the keys.
 *
 * @param left whether its player has said that they are leaving, and hasn't come back
 */
public record Seat(Name name, @Nullable Level bot, List<Key> keys, boolean left) {
    public Seat(Name name, @Nullable Level bot, List<Key> keys) {
        this(name, bot, keys, false);
    }

    public static Seat human(Name name, Key key) {
        return new Seat(name, null, List.of(key));
    }

    public static Seat bot(Name name, Level level) {
        return new Seat(name, level, List.of());
    }

    public Seat renamed(Name newName) {
        return new Seat(newName, bot, keys, left);
    }

    public Seat alsoHeldBy(Key key) {
        return new Seat(name, bot, Stream.concat(keys.stream(), Stream.of(key)).toList(), left);
    }

    public Seat withLeft(boolean changed) {
        return new Seat(name, bot, keys, changed);
    }
}
