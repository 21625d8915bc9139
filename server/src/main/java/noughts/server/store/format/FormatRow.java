package noughts.server.store.format;

import com.fasterxml.jackson.annotation.JsonInclude;
import noughts.engine.Format;
import noughts.engine.Variant;

/** A match's format as it is stored, in a lobby or a room. */
record FormatRow(
        int bestOf,
        Variant variant,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) int tiebreakPairs) {
    static FormatRow of(Format format) {
        return new FormatRow(format.bestOf(), format.variant(), format.tiebreakPairs());
    }

    Format format() {
        return new Format(bestOf, variant, tiebreakPairs);
    }
}
