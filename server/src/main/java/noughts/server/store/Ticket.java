package noughts.server.store;

import noughts.server.common.Code;
import noughts.server.common.Key;
import org.jspecify.annotations.Nullable;

/**
 * One key's place among those who seek an opponent.
 *
 * @param place lower for a longer wait
 * @param heldUntil until when the seeker counts as connected or, once it has a lobby, that lobby as being inserted
 * @param lobby null while it waits
 * @param stoodUp the last opponent whose lobby this seeker never came to
 */
public record Ticket(
        Key key,
        String variant,
        long place,
        long heldUntil,
        @Nullable Code lobby,
        @Nullable Key stoodUp) {}
