package noughts.server.store.format;

import com.fasterxml.jackson.annotation.JsonInclude;
import noughts.engine.Game;
import noughts.engine.GameFormat;

/** A match's format as it is stored, in a lobby or a room. */
record FormatRow(
        int bestOf,
        Game variant,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) int tiebreakPairs) {
    static FormatRow of(GameFormat format) {
        return new FormatRow(format.bestOf(), format.game(), format.tiebreakPairs());
    }

    GameFormat format() {
        return new GameFormat(bestOf, variant, tiebreakPairs);
    }
}
