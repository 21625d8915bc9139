package noughts.server.room.results;

import java.util.List;
import noughts.server.common.Code;
import noughts.server.room.state.PlaceRequest;
import org.jspecify.annotations.Nullable;

/**
 * What a room tells the holder of one key about themselves.
 *
 * @param row the player's row in the standings, or null if the key isn't a player's
 * @param table where the player should be
 * @param asking this key's open request
 * @param requests the open requests, for the organiser only
 */
public record KeyStatus(
        @Nullable StandingsRow row,
        boolean organiser,
        @Nullable Code table,
        @Nullable PlaceRequest asking,
        List<PlaceRequest> requests) {

    /** The status to send until the table's lobby is known to exist. */
    public KeyStatus withoutTable() {
        return new KeyStatus(row, organiser, null, asking, requests);
    }

    /** Whether anything but the rank differs. Other players' results change a rank too often to send it each time. */
    public boolean differsBeyondRank(KeyStatus other) {
        return !unranked().equals(other.unranked());
    }

    private KeyStatus unranked() {
        StandingsRow unranked = row == null ? null : new StandingsRow(row.player(), row.status(), 0);
        return new KeyStatus(unranked, organiser, table, asking, requests);
    }
}
