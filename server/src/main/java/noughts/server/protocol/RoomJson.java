package noughts.server.protocol;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Arrays;
import java.util.List;
import noughts.engine.Format;
import noughts.engine.Level;
import noughts.engine.Mark;
import noughts.engine.Round;
import noughts.engine.Variant;
import noughts.server.common.Code;
import noughts.server.common.Name;
import noughts.server.common.Presence;
import noughts.server.room.Event;
import noughts.server.room.Event.RoomPhase;
import noughts.server.room.Room;
import noughts.server.room.pairing.Knockout;
import noughts.server.room.pairing.Knockout.BracketTie;
import noughts.server.room.results.EventSummary;
import noughts.server.room.results.Standings;
import noughts.server.room.results.Standings.StandingsRow;
import noughts.server.room.state.JoinPolicy.PlaceRequest;
import noughts.server.room.state.MatchResult;
import noughts.server.room.state.Moment;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.Performance;
import noughts.server.room.state.Player;
import noughts.server.room.state.Player.Availability;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.Settings;
import noughts.server.room.state.Settings.RoomFormat;
import noughts.server.room.state.Settings.TableRules;
import org.jspecify.annotations.Nullable;

/**
 * The records of a {@code room} message, some of which other messages use too. Their components are the field names on
 * the wire.
 */
final class RoomJson {
    private RoomJson() {}

    record RoomMessage(
            String type,
            Code code,
            long version,
            int event,
            RoomPhase phase,
            boolean ending,
            boolean paused,
            RoomFormat format,
            @Nullable String title,
            int minutes,
            Settings.Names names,
            RulesJson rules,
            boolean locked,
            long waitSeconds,
            @Nullable Long msLeft,
            List<PlayerJson> players,
            List<PlayerId> barred,
            List<TableJson> tables,
            @JsonInclude(NON_NULL) @Nullable List<List<TieJson>> bracket,
            @JsonInclude(NON_NULL) @Nullable List<PlayerId> queue,
            List<PlayerId> winners,
            @JsonInclude(NON_NULL) @Nullable MomentJson moment) {
        static RoomMessage of(Standings standings, Presence presence, @Nullable Long msLeft, long waitSeconds) {
            Room room = standings.room();
            Event event = room.event();
            Settings settings = room.settings();
            List<List<TieJson>> bracket = event.schedule() instanceof Knockout knockout
                    ? knockout.rounds().stream()
                            .map(round -> round.stream().map(TieJson::of).toList())
                            .toList()
                    : null;
            return new RoomMessage(
                    "room",
                    room.code(),
                    room.version(),
                    event.number(),
                    event.phase(),
                    event.isEnding(),
                    event.isPaused(),
                    settings.format(),
                    settings.title(),
                    settings.minutes(),
                    settings.names(),
                    RulesJson.of(settings.rules()),
                    room.joinPolicy().locked(),
                    waitSeconds,
                    msLeft,
                    standings.rows().stream()
                            .map(row -> PlayerJson.of(row, row.player().isOnline(presence)))
                            .toList(),
                    standings.barred(),
                    standings.tablesInPlay().stream().map(TableJson::of).toList(),
                    bracket,
                    standings.queue(presence),
                    standings.winners(),
                    event.moment() == null ? null : MomentJson.of(event.moment()));
        }
    }

    record RulesJson(Variant variant, int bestOf, boolean tiebreak, int turnSeconds, TableRules.Chat chat) {
        static RulesJson of(TableRules rules) {
            Format format = rules.matchFormat();
            return new RulesJson(
                    format.variant(), format.bestOf(), format.tiebreak(), rules.turnSeconds(), rules.chat());
        }
    }

    record MomentJson(Variant variant, Mark opener, List<Integer> moves, boolean revealed) {
        static MomentJson of(Moment moment) {
            Round round = moment.round();
            return new MomentJson(round.variant(), round.opener(), round.moves(), moment.revealed());
        }
    }

    /** The fields after the rank are sent only when they are above 0, or true. */
    record PlayerJson(
            PlayerId id,
            String name,
            @Nullable Level bot,
            boolean online,
            StandingsRow.Status status,
            int points,
            int won,
            int drawn,
            int lost,
            int rank,
            @JsonInclude(NON_DEFAULT) int lostOnTime,
            @JsonInclude(NON_DEFAULT) int lostByAbsence,
            @JsonInclude(NON_DEFAULT) int lostByLot,
            @JsonInclude(NON_DEFAULT) boolean absent,
            @JsonInclude(NON_DEFAULT) boolean resting,
            @JsonInclude(NON_DEFAULT) boolean removed) {
        static PlayerJson of(StandingsRow row, boolean online) {
            return of(
                    EventSummary.Place.of(row),
                    row.player().name(),
                    online,
                    row.player().availability());
        }

        /** A row of a finished event, with the name that the player has now. */
        static PlayerJson of(EventSummary.Place place, Room room) {
            boolean removed =
                    room.roster().find(place.player()).filter(Player::isRemoved).isPresent();
            return of(
                    place,
                    room.nameOf(place.player()),
                    /* online= */ false,
                    removed ? Availability.BARRED : Availability.READY);
        }

        private static PlayerJson of(EventSummary.Place place, Name name, boolean online, Availability availability) {
            Performance performance = place.performance();
            return new PlayerJson(
                    place.player(),
                    name.value(),
                    place.bot(),
                    online,
                    place.status(),
                    performance.points(),
                    performance.won(),
                    performance.drawn(),
                    performance.lost(),
                    place.rank(),
                    performance.lostOnTime(),
                    performance.lostByAbsence(),
                    performance.lostByLot(),
                    availability == Availability.ABSENT,
                    availability == Availability.RESTING && place.status() == StandingsRow.Status.PLAYING,
                    availability == Availability.REMOVED || availability == Availability.BARRED);
        }
    }

    record TableJson(Code table, PlayerId X, PlayerId O) {
        static TableJson of(Pairing pairing) {
            return new TableJson(pairing.code(), pairing.x(), pairing.o());
        }
    }

    record MatchJson(
            Code table, PlayerId X, PlayerId O, @Nullable ResultJson result) {
        static MatchJson of(Pairing pairing, @Nullable MatchResult result) {
            return new MatchJson(pairing.code(), pairing.x(), pairing.o(), ResultJson.of(result));
        }
    }

    record TieJson(
            List<@Nullable PlayerId> players, @Nullable ResultJson result) {
        static TieJson of(BracketTie tie) {
            return new TieJson(Arrays.asList(tie.first(), tie.second()), ResultJson.of(tie.result()));
        }
    }

    record ResultJson(
            @Nullable PlayerId winner,
            MatchResult.Reason reason,
            @JsonInclude(NON_DEFAULT) boolean onTime) {
        static @Nullable ResultJson of(@Nullable MatchResult result) {
            return result == null ? null : new ResultJson(result.winner(), result.reason(), result.onTime());
        }
    }

    record RequestJson(String request, PlayerId player) {
        static RequestJson of(PlaceRequest request) {
            return new RequestJson(request.id(), request.player());
        }
    }
}
