package noughts.server.common;

import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import noughts.engine.Mark;

/**
 * Who has a socket open on a lobby or a room. It is never part of the stored state.
 *
 * @param online a lobby's seats
 * @param keys the {@linkplain #tagOf tags} of the keys that are on a room
 */
public record Presence(Set<Mark> online, int watchers, Set<String> keys) {
    public static final Presence NOBODY = new Presence(Set.of(), 0);

    private static final int TAG_LENGTH = 12;

    public Presence(Set<Mark> online, int watchers) {
        this(online, watchers, Set.of());
    }

    /** The start of a key's hash, which tells keys apart and keeps a large room's presence small. */
    public static String tagOf(Key key) {
        return key.hash().substring(0, TAG_LENGTH);
    }

    public boolean has(Key key) {
        return keys.contains(tagOf(key));
    }

    public Presence plus(Presence other) {
        var both = EnumSet.noneOf(Mark.class);
        both.addAll(online);
        both.addAll(other.online);
        return new Presence(both, watchers + other.watchers, union(keys, other.keys));
    }

    public boolean isEmpty() {
        return online.isEmpty() && watchers == 0;
    }

    private static Set<String> union(Set<String> some, Set<String> others) {
        return others.isEmpty()
                ? some
                : Stream.concat(some.stream(), others.stream()).collect(Collectors.toSet());
    }
}
