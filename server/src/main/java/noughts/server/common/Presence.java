package noughts.server.common;

import java.util.EnumSet;
import java.util.Set;
import noughts.engine.Mark;

/** Who has a socket open on a lobby or a room. It is never part of the stored state. */
public record Presence(Set<Mark> online, int watchers) {
    public static final Presence NOBODY = new Presence(Set.of(), 0);

    public Presence plus(Presence other) {
        var both = EnumSet.noneOf(Mark.class);
        both.addAll(online);
        both.addAll(other.online);
        return new Presence(both, watchers + other.watchers);
    }

    public boolean isEmpty() {
        return online.isEmpty() && watchers == 0;
    }
}
