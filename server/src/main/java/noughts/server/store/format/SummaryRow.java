package noughts.server.store.format;

import static noughts.server.store.format.RowJson.each;

import java.util.List;
import noughts.engine.Level;
import noughts.server.room.results.EventSummary;
import noughts.server.room.results.Standings.StandingsRow;
import noughts.server.room.state.Performance;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.Settings.RoomFormat;
import noughts.server.room.state.Settings.TableRules;
import noughts.server.store.format.RoomRow.LossesData;
import org.jspecify.annotations.Nullable;

/** A finished event as it is stored in a room's history. */
record SummaryRow(
        RoomFormat format,
        MatchFormatRow match,
        int turnSeconds,
        TableRules.Chat chat,
        @Nullable Long finishedAt,
        long entriesBefore,
        long entries,
        List<PlaceData> places,
        List<Integer> winners) {
    static SummaryRow of(EventSummary event) {
        TableRules rules = event.rules();
        return new SummaryRow(
                event.format(),
                MatchFormatRow.of(rules.matchFormat()),
                rules.turnSeconds(),
                rules.chat(),
                event.finishedAt(),
                event.entriesBefore(),
                event.entries(),
                each(event.places(), PlaceData::of),
                each(event.winners(), PlayerId::number));
    }

    EventSummary summary(long number) {
        return new EventSummary(
                (int) number,
                format,
                new TableRules(match.format(), turnSeconds, chat),
                finishedAt,
                entriesBefore,
                entries,
                each(places, PlaceData::place),
                each(winners, PlayerId::new));
    }

    record PlaceData(
            int id,
            @Nullable Level bot,
            StandingsRow.Status status,
            int rank,
            int won,
            int drawn,
            int lost,
            @Nullable LossesData losses,
            @Nullable TacticsRow tactics) {
        static PlaceData of(EventSummary.Place place) {
            Performance performance = place.performance();
            return new PlaceData(
                    place.player().number(),
                    place.bot(),
                    place.status(),
                    place.rank(),
                    performance.won(),
                    performance.drawn(),
                    performance.lost(),
                    LossesData.of(performance),
                    TacticsRow.of(performance.tactics()));
        }

        EventSummary.Place place() {
            return new EventSummary.Place(
                    new PlayerId(id), bot, status, rank, LossesData.performance(won, drawn, lost, losses, tactics));
        }
    }
}
