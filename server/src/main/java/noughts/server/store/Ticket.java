package noughts.server.store;

import noughts.server.common.Code;
import noughts.server.common.Key;
import org.jspecify.annotations.Nullable;

/**
 * One key's place among those who seek an opponent.
 *
 * @param place lower for a longer wait
 * @param heldUntil until when a node vouches that the seeker is there or, once it has a lobby, that this is being made
 * @param lobby null while it waits
 * @param stoodUp the opponent who last waited for it in vain
 */
public record Ticket(
        Key key,
        String variant,
        long place,
        long heldUntil,
        @Nullable Code lobby,
        @Nullable Key stoodUp) {}
