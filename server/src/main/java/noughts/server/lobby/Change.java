package noughts.server.lobby;

import org.jspecify.annotations.Nullable;

/** An accepted command: the next lobby, and what it adds to the history. The two are stored as one. */
public record Change(Lobby lobby, @Nullable Entry entry) {
    static Change between(Lobby before, Lobby after) {
        if (after.equals(before)) {
            return new Change(before, null);
        }
        boolean roundEnded = before.phase() == Phase.PLAYING && after.phase() != Phase.PLAYING;
        return new Change(after.nextVersion(), roundEnded ? after.started().scoresheet() : null);
    }
}
