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
import noughts.server.room.results.KeyStatus;
import noughts.server.room.results.MatchPage;
import noughts.server.room.results.Standings;
import noughts.server.room.results.StandingsRow;
import noughts.server.room.state.FinishedMatch;
import noughts.server.room.state.MatchResult;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.PlaceRequest;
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
        return Messages.write(RoomMessage.of(standings, msLeft, waitSeconds));
    }

    public static byte[] you(KeyStatus viewpoint, String build) {
        StandingsRow standing = viewpoint.standing();
        FinishedMatch last = standing == null ? null : standing.player().card().last();
        PlaceRequest asking = viewpoint.asking();
        return Messages.write(new You(
                "you",
                standing == null ? null : standing.player().id(),
                viewpoint.organiser(),
                viewpoint.table(),
                standing == null ? null : PlayerJson.of(standing),
                last == null ? null : MatchJson.of(last.pairing(), last.verdict()),
                asking == null ? null : RequestJson.of(asking),
                viewpoint.requests().stream().map(RequestJson::of).toList(),
                build));
    }

    public static byte[] created(Room room, String url, long waitSeconds) {
        return Messages.write(new Created(room.code(), url, RoomMessage.of(new Standings(room), null, waitSeconds)));
    }

    /** One page of the present event's matches, finished or not, in the order in which they were made. */
    public static byte[] matches(MatchPage page) {
        var verdicts = new HashMap<Pairing, MatchResult>();
        page.finished().forEach(match -> verdicts.put(match.pairing(), match.verdict()));
        List<MatchJson> matches = Stream.concat(verdicts.keySet().stream(), page.open().stream())
                .sorted(Comparator.comparingInt(Pairing::number))
                .map(table -> MatchJson.of(table, verdicts.get(table)))
                .toList();
        return Messages.write(new Matches(matches, page.full() ? page.after() : null));
    }
}
