package noughts.server.room.results;

import java.util.List;
import noughts.engine.Level;
import noughts.server.common.Change;
import noughts.server.common.Change.HistoryEntry;
import noughts.server.room.Event;
import noughts.server.room.Room;
import noughts.server.room.results.Standings.StandingsRow;
import noughts.server.room.state.Performance;
import noughts.server.room.state.Player;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.Settings.RoomFormat;
import noughts.server.room.state.Settings.TableRules;
import org.jspecify.annotations.Nullable;

/**
 * An event's standings. A finished event is kept in this form as history, once the room is opened for the next. It has
 * no names, so that replacing a name in the room replaces it in every event.
 *
 * @param finishedAt null for the present event until it has finished
 * @param entriesBefore its matches are in the results entries after this one, up to {@code entries}
 * @param places by rank
 */
public record EventSummary(
        int number,
        RoomFormat format,
        TableRules rules,
        @Nullable Long finishedAt,
        long entriesBefore,
        long entries,
        List<Place> places,
        List<PlayerId> winners)
        implements HistoryEntry {
    public static final int KEPT = 40;

    public record Place(
            PlayerId player, @Nullable Level bot, StandingsRow.Status status, int rank, Performance performance) {
        public static Place of(StandingsRow row) {
            Player player = row.player();
            return new Place(
                    player.id(),
                    player.bot(),
                    row.status(),
                    row.rank(),
                    player.card().performance());
        }
    }

    /** Of the room's present event. */
    public static EventSummary of(Room room) {
        Event event = room.event();
        var standings = new Standings(room);
        return new EventSummary(
                event.number(),
                room.settings().format(),
                room.settings().rules(),
                event.finishedAt(),
                event.counters().entriesBefore(),
                event.counters().entries(),
                standings.rows().stream().map(Place::of).toList(),
                standings.winners());
    }

    /** The change from one state of a room to the next, which keeps the event that it leaves behind, if any. */
    public static Change<Room> keptBetween(Room before, Room after) {
        return new Change<>(after, after.event().number() == before.event().number() ? null : of(before));
    }

    @Override
    public long seq() {
        return number;
    }
}
