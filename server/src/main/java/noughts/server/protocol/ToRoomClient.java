package noughts.server.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonRawValue;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import noughts.server.room.MatchPage;
import noughts.server.room.Pairing;
import noughts.server.room.Played;
import noughts.server.room.Room;
import noughts.server.room.Standing;
import noughts.server.room.Standings;
import noughts.server.room.Verdict;
import noughts.server.room.Viewpoint;
import org.jspecify.annotations.Nullable;

/** Writes what the server sends about rooms. */
public final class ToRoomClient {
    record Created(String code, String url, @JsonRawValue String room) {}

    private ToRoomClient() {}

    /** The whole room, which is the same for everyone. */
    public static byte[] room(Standings standings, @Nullable Long msLeft, long waitSeconds) {
        return Json.of(json -> RoomJson.room(json, standings, msLeft, waitSeconds));
    }

    public static byte[] you(Viewpoint viewpoint, String build) {
        Standing standing = viewpoint.standing();
        Played last = standing == null ? null : standing.player().card().last();
        return Json.of(json -> {
            json.put("type", "you");
            json.put("player", standing == null ? null : standing.player().id().toString());
            json.put("organiser", viewpoint.organiser());
            json.put(
                    "table",
                    viewpoint.table() == null ? null : viewpoint.table().value());
            json.objectOrNull("standing", standing, RoomJson::standing);
            json.objectOrNull(
                    "last", last, (match, played) -> RoomJson.match(match, played.pairing(), played.verdict()));
            json.objectOrNull("asking", viewpoint.asking(), RoomJson::request);
            json.objects("requests", viewpoint.requests(), RoomJson::request);
            json.put("build", build);
        });
    }

    public static byte[] created(Room room, String url, long waitSeconds) {
        String state = new String(room(new Standings(room), null, waitSeconds), UTF_8);
        return Messages.write(new Created(room.code().value(), url, state));
    }

    /** One page of the present event's matches, finished or not, in the order in which they were made. */
    public static byte[] matches(MatchPage page) {
        var verdicts = new HashMap<Pairing, Verdict>();
        page.finished().forEach(match -> verdicts.put(match.pairing(), match.verdict()));
        List<Pairing> tables = Stream.concat(verdicts.keySet().stream(), page.open().stream())
                .sorted(Comparator.comparingInt(Pairing::number))
                .toList();
        return Json.of(json -> {
            json.objects("matches", tables, (match, table) -> RoomJson.match(match, table, verdicts.get(table)));
            if (page.full()) {
                json.put("next", page.after());
            }
        });
    }
}
