package noughts.server.protocol;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Arrays;
import java.util.List;
import noughts.engine.Format;
import noughts.engine.Level;
import noughts.engine.Variant;
import noughts.server.common.Code;
import noughts.server.room.Event;
import noughts.server.room.Event.RoomPhase;
import noughts.server.room.Room;
import noughts.server.room.pairing.Knockout;
import noughts.server.room.pairing.Knockout.BracketTie;
import noughts.server.room.results.Standings;
import noughts.server.room.results.Standings.StandingsRow;
import noughts.server.room.state.JoinPolicy.PlaceRequest;
import noughts.server.room.state.MatchResult;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.Player;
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
            List<PlayerId> winners) {
        static RoomMessage of(Standings standings, @Nullable Long msLeft, long waitSeconds) {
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
                    settings.format(),
                    settings.title(),
                    settings.minutes(),
                    settings.names(),
                    RulesJson.of(settings.rules()),
                    room.joinPolicy().locked(),
                    waitSeconds,
                    msLeft,
                    standings.rows().stream().map(PlayerJson::of).toList(),
                    standings.barred(),
                    standings.tablesInPlay().stream().map(TableJson::of).toList(),
                    bracket,
                    standings.queue(),
                    standings.winners());
        }
    }

    record RulesJson(Variant variant, int bestOf, boolean tiebreak, int turnSeconds, TableRules.Chat chat) {
        static RulesJson of(TableRules rules) {
            Format format = rules.matchFormat();
            return new RulesJson(
                    format.variant(), format.bestOf(), format.tiebreak(), rules.turnSeconds(), rules.chat());
        }
    }

    /** The last three fields are sent only when true. */
    record PlayerJson(
            PlayerId id,
            String name,
            @Nullable Level bot,
            StandingsRow.Status status,
            int points,
            int won,
            int drawn,
            int lost,
            int rank,
            @JsonInclude(NON_DEFAULT) boolean absent,
            @JsonInclude(NON_DEFAULT) boolean resting,
            @JsonInclude(NON_DEFAULT) boolean removed) {
        static PlayerJson of(StandingsRow row) {
            Player player = row.player();
            return new PlayerJson(
                    player.id(),
                    player.name().value(),
                    player.bot(),
                    row.status(),
                    player.card().points(),
                    player.card().won(),
                    player.card().drawn(),
                    player.card().lost(),
                    row.rank(),
                    player.availability() == Player.Availability.ABSENT,
                    player.availability() == Player.Availability.RESTING && row.status() == StandingsRow.Status.PLAYING,
                    player.isRemoved());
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

    record ResultJson(@Nullable PlayerId winner, MatchResult.Reason reason) {
        static @Nullable ResultJson of(@Nullable MatchResult result) {
            return result == null ? null : new ResultJson(result.winner(), result.reason());
        }
    }

    record RequestJson(String request, PlayerId player) {
        static RequestJson of(PlaceRequest request) {
            return new RequestJson(request.id(), request.player());
        }
    }
}
