package noughts.server.room.results;

import java.util.List;
import noughts.server.common.Code;
import noughts.server.room.state.PlaceRequest;
import org.jspecify.annotations.Nullable;

/**
 * What one key is in a room.
 *
 * @param standing null for a key that holds no place
 * @param table where the player should be
 * @param asking this key's open request
 * @param requests the open requests, for the organiser only
 */
public record KeyStatus(
        @Nullable StandingsRow standing,
        boolean organiser,
        @Nullable Code table,
        @Nullable PlaceRequest asking,
        List<PlaceRequest> requests) {

    /** For as long as the table's lobby isn't known to exist. */
    public KeyStatus withoutTable() {
        return new KeyStatus(standing, organiser, null, asking, requests);
    }

    /** Whether there is anything to tell at once. Other people's results move a rank too often for that. */
    public boolean differsBeyondRank(KeyStatus other) {
        return !unranked().equals(other.unranked());
    }

    private KeyStatus unranked() {
        StandingsRow row = standing == null ? null : new StandingsRow(standing.player(), standing.status(), 0);
        return new KeyStatus(row, organiser, table, asking, requests);
    }
}
