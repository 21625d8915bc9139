package noughts.server.room;

import java.util.List;
import noughts.server.common.Code;
import org.jspecify.annotations.Nullable;

/**
 * What one key is in a room.
 *
 * @param standing null for a key that holds no place
 * @param table where the player should be
 * @param asking this key's open request
 * @param requests the open requests, for the organiser only
 */
public record Viewpoint(
        @Nullable Standing standing,
        boolean organiser,
        @Nullable Code table,
        @Nullable PlaceRequest asking,
        List<PlaceRequest> requests) {

    /** For as long as the table's lobby isn't known to exist. */
    public Viewpoint withoutTable() {
        return new Viewpoint(standing, organiser, null, asking, requests);
    }

    /** Whether there is anything to tell at once. Other people's results move a rank too often for that. */
    public boolean differsBeyondRank(Viewpoint other) {
        return !unranked().equals(other.unranked());
    }

    private Viewpoint unranked() {
        Standing row = standing == null ? null : new Standing(standing.player(), standing.status(), 0);
        return new Viewpoint(row, organiser, table, asking, requests);
    }
}
