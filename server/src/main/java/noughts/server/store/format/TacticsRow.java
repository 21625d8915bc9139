package noughts.server.store.format;

import com.fasterxml.jackson.annotation.JsonInclude;
import noughts.engine.TacticCounts;
import org.jspecify.annotations.Nullable;

/** A player's {@link TacticCounts} as they are stored. Zeros are left out, and so is the whole if it has only zeros. */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
record TacticsRow(int wins, int winsMissed, int blocks, int blocksMissed, int forks) {
    static @Nullable TacticsRow of(TacticCounts counts) {
        return counts.equals(TacticCounts.NONE)
                ? null
                : new TacticsRow(
                        counts.winsTaken(),
                        counts.winsMissed(),
                        counts.blocksMade(),
                        counts.blocksMissed(),
                        counts.forksAllowed());
    }

    static TacticCounts counts(@Nullable TacticsRow row) {
        return row == null
                ? TacticCounts.NONE
                : new TacticCounts(row.wins, row.winsMissed, row.blocks, row.blocksMissed, row.forks);
    }
}
