package noughts.server.live.seek;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import noughts.engine.Variant;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.live.allowance.Allowance;

/** The lobbies in which strangers meet. */
public interface MatchedLobbies {
    enum Phase {
        /** There is no such lobby for strangers, or not yet. */
        MISSING,
        /** Somebody hasn't come yet. */
        AWAITED,
        /** The wait for somebody has run out. */
        CALLED_OFF,
        UNDER_WAY,
        OVER
    }

    /**
     * How a lobby stands.
     *
     * @param absent those of its two keys that never came
     */
    record Meeting(Phase phase, List<Key> keys, List<Key> absent) {
        public static final Meeting NONE = new Meeting(Phase.MISSING, List.of(), List.of());
    }

    Code drawCode();

    /** Stores a lobby for these two. The result is false if the code is taken. */
    CompletableFuture<Boolean> open(Code code, Variant variant, Key one, Key other, Allowance allowance);

    CompletableFuture<Meeting> find(Code code);

    /** Deletes the lobby, and sends its sockets away. */
    CompletableFuture<Void> delete(Code code);
}
