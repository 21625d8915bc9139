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
     * A lobby's phase and its two keys.
     *
     * @param absent the keys that never came
     */
    record Status(Phase phase, List<Key> keys, List<Key> absent) {
        public static final Status NONE = new Status(Phase.MISSING, List.of(), List.of());
    }

    Code drawCode();

    /** Stores a lobby for these two. The result is false if the code is taken. */
    CompletableFuture<Boolean> open(Code code, Variant variant, Key one, Key other, Allowance allowance);

    CompletableFuture<Status> find(Code code);

    /** Deletes the lobby, and closes its sockets. */
    CompletableFuture<Void> delete(Code code);
}
