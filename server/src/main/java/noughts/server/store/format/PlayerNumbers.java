package noughts.server.store.format;

import noughts.server.room.state.PlayerId;
import org.jspecify.annotations.Nullable;

/** Converts between a player who may be absent and the number that is stored for them. */
final class PlayerNumbers {
    private PlayerNumbers() {}

    static @Nullable Integer of(@Nullable PlayerId player) {
        return player == null ? null : player.number();
    }

    static @Nullable PlayerId player(@Nullable Integer number) {
        return number == null ? null : new PlayerId(number);
    }
}
