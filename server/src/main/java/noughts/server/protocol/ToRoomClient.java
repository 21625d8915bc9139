package noughts.server.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import noughts.engine.TacticCounts;
import noughts.server.common.Code;
import noughts.server.common.Presence;
import noughts.server.protocol.RoomJson.MatchJson;
import noughts.server.protocol.RoomJson.PlayerJson;
import noughts.server.protocol.RoomJson.RequestJson;
import noughts.server.protocol.RoomJson.RoomMessage;
import noughts.server.protocol.RoomJson.RulesJson;
import noughts.server.room.Room;
import noughts.server.room.results.ClassReport;
import noughts.server.room.results.EventSummary;
import noughts.server.room.results.MatchPage;
import noughts.server.room.results.Standings;
import noughts.server.room.results.Standings.KeyStatus;
import noughts.server.room.results.Standings.StandingsRow;
import noughts.server.room.state.FinishedMatch;
import noughts.server.room.state.JoinPolicy.PlaceRequest;
import noughts.server.room.state.MatchResult;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.Settings.RoomFormat;
import org.jspecify.annotations.Nullable;

/** Writes what the server sends about rooms. */
public final class ToRoomClient {
    record Created(Code code, String url, RoomMessage room) {}

    record You(
            String type,
            @Nullable PlayerId player,
            boolean organiser,
            @Nullable Code table,
            @Nullable PlayerJson standing,
            @Nullable MatchJson last,
            @Nullable RequestJson asking,
            List<RequestJson> requests,
            String build) {}

    record Matches(
            List<MatchJson> matches,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Long next) {}

    record Events(List<FinishedEvent> events) {}

    record FinishedEvent(
            int event,
            RoomFormat format,
            RulesJson rules,
            @Nullable Long finishedAt,
            List<PlayerJson> players,
            List<PlayerId> winners) {}

    record Report(List<PlayerReport> players, List<PlayerReport> earlier) {}

    record PlayerReport(PlayerId id, @JsonUnwrapped TacticCounts counts) {}

    private ToRoomClient() {}

    /** The whole room, which is the same for everyone. */
    public static byte[] room(Standings standings, Presence presence, @Nullable Long msLeft, long waitSeconds) {
        return RecordJson.write(RoomMessage.of(standings, presence, msLeft, waitSeconds));
    }

    public static byte[] you(KeyStatus status, String build) {
        StandingsRow row = status.row();
        FinishedMatch last = row == null ? null : row.player().card().last();
        PlaceRequest asking = status.asking();
        return RecordJson.write(new You(
                "you",
                row == null ? null : row.player().id(),
                status.organiser(),
                status.table(),
                row == null ? null : PlayerJson.of(row, /* online= */ true),
                last == null ? null : MatchJson.of(last.pairing(), last.result()),
                asking == null ? null : RequestJson.of(asking),
                status.requests().stream().map(RequestJson::of).toList(),
                build));
    }

    public static byte[] created(Room room, String url, long waitSeconds) {
        return RecordJson.write(
                new Created(room.code(), url, RoomMessage.of(new Standings(room), Presence.NOBODY, null, waitSeconds)));
    }

    /** One page of an event's matches, finished or not, in the order in which they were paired. */
    public static byte[] matches(MatchPage page) {
        var results = new HashMap<Pairing, MatchResult>();
        page.finished().forEach(match -> results.put(match.pairing(), match.result()));
        List<MatchJson> matches = Stream.concat(results.keySet().stream(), page.open().stream())
                .sorted(Comparator.comparingInt(Pairing::number))
                .map(pairing -> MatchJson.of(pairing, results.get(pairing)))
                .toList();
        return RecordJson.write(new Matches(matches, page.full() ? page.after() : null));
    }

    public static byte[] events(Room room, List<EventSummary> finished) {
        return RecordJson.write(new Events(finished.stream()
                .map(event -> new FinishedEvent(
                        event.number(),
                        event.format(),
                        RulesJson.of(event.rules()),
                        event.finishedAt(),
                        event.places().stream()
                                .map(place -> PlayerJson.of(place, room))
                                .toList(),
                        event.winners()))
                .toList()));
    }

    public static byte[] report(ClassReport report) {
        return RecordJson.write(new Report(rowsOf(report.players()), rowsOf(report.earlier())));
    }

    private static List<PlayerReport> rowsOf(Map<PlayerId, TacticCounts> counts) {
        return counts.entrySet().stream()
                .map(each -> new PlayerReport(each.getKey(), each.getValue()))
                .toList();
    }
}
