package noughts.server.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import noughts.server.common.Code;
import noughts.server.protocol.RoomJson.MatchJson;
import noughts.server.protocol.RoomJson.PlayerJson;
import noughts.server.protocol.RoomJson.RequestJson;
import noughts.server.protocol.RoomJson.RoomMessage;
import noughts.server.room.Room;
import noughts.server.room.results.MatchPage;
import noughts.server.room.results.Standings;
import noughts.server.room.results.Standings.KeyStatus;
import noughts.server.room.results.Standings.StandingsRow;
import noughts.server.room.state.FinishedMatch;
import noughts.server.room.state.JoinPolicy.PlaceRequest;
import noughts.server.room.state.MatchResult;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.PlayerId;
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

    private ToRoomClient() {}

    /** The whole room, which is the same for everyone. */
    public static byte[] room(Standings standings, @Nullable Long msLeft, long waitSeconds) {
        return RecordJson.write(RoomMessage.of(standings, msLeft, waitSeconds));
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
                row == null ? null : PlayerJson.of(row),
                last == null ? null : MatchJson.of(last.pairing(), last.result()),
                asking == null ? null : RequestJson.of(asking),
                status.requests().stream().map(RequestJson::of).toList(),
                build));
    }

    public static byte[] created(Room room, String url, long waitSeconds) {
        return RecordJson.write(new Created(room.code(), url, RoomMessage.of(new Standings(room), null, waitSeconds)));
    }

    /** One page of the current event's matches, finished or not, in the order in which they were paired. */
    public static byte[] matches(MatchPage page) {
        var results = new HashMap<Pairing, MatchResult>();
        page.finished().forEach(match -> results.put(match.pairing(), match.result()));
        List<MatchJson> matches = Stream.concat(results.keySet().stream(), page.open().stream())
                .sorted(Comparator.comparingInt(Pairing::number))
                .map(pairing -> MatchJson.of(pairing, results.get(pairing)))
                .toList();
        return RecordJson.write(new Matches(matches, page.full() ? page.after() : null));
    }
}
