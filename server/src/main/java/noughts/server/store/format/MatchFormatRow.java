package noughts.server.store.format;

import com.fasterxml.jackson.annotation.JsonInclude;
import noughts.engine.Format;
import noughts.engine.Variant;

/** A match's format as it is stored, in a lobby or a room. */
record MatchFormatRow(
        int bestOf,
        Variant variant,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) int tiebreakPairs) {
    static MatchFormatRow of(Format format) {
        return new MatchFormatRow(format.bestOf(), format.variant(), format.tiebreakPairs());
    }

    Format format() {
        return new Format(bestOf, variant, tiebreakPairs);
    }
}
