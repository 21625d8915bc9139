package noughts.server.live.room;

import static noughts.server.testing.Wait.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import noughts.engine.Mark;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Presence;
import noughts.server.room.Room;
import noughts.server.room.RoomCommand;
import noughts.server.room.state.MatchResult;
import noughts.server.room.state.RoomContext;
import noughts.server.room.state.TableOutcome;
import noughts.server.store.LobbyStore;
import noughts.server.store.Repository;
import noughts.server.store.format.RoomCodec;
import noughts.server.store.rows.Row.Snapshot;
import noughts.server.testing.OnBothDatabases;
import org.junit.jupiter.api.Test;

class LongEventTest extends OnBothDatabases {
    @Test
    void aLongEventsMatchesComeInPagesThatCountAgainstTheReader() throws Exception {
        String code = storeArenaWithResults(60);

        JsonNode first = light().api("rooms/" + code + "/matches");
        time.advance(1000);
        JsonNode rest = light().api("rooms/" + code + "/matches?after=" + first.get("next"));

        assertThat(first.get("matches")).hasSize(5000);
        assertThat(rest.has("next")).isFalse();
        assertThat(Stream.of(first, rest).flatMap(page -> page.findValuesAsText("table").stream()))
                .hasSize(6100)
                .doesNotHaveDuplicates();
        assertThat(light().get("/api/v1/rooms/" + code + "/matches?after=last").body())
                .contains("after must be");
        var statuses = new ArrayList<Integer>();
        while (statuses.size() < 30) {
            statuses.add(heavy().get("/api/v1/rooms/" + code + "/matches").statusCode());
            time.advance(400);
        }
        assertThat(statuses).startsWith(200).contains(429);
    }

    /** An arena of 200, in which all 100 tables have finished this many times. */
    private String storeArenaWithResults(int times) throws Exception {
        String code = server.createRoom("");
        server.close();
        try (LobbyStore opened = LobbyStore.open(database)) {
            Repository<Room> rooms = opened.store.repository(new RoomCodec());
            Snapshot<Room> stored = await(rooms.load(new Code(code))).orElseThrow();
            List<Key> keys = IntStream.range(0, 200)
                    .mapToObj(player -> new Key("%012d".formatted(player)))
                    .toList();
            var roomContext = new RoomContext(
                    0,
                    1000,
                    new Presence(Set.of(), 1, keys.stream().map(Presence::tagOf).collect(Collectors.toSet())));
            Room room = stored.state();
            for (Key key : keys) {
                room = room.apply(key, new RoomCommand.Join(""), roomContext);
            }
            room = room.apply(room.organiser(), new RoomCommand.Start(), roomContext);
            for (int round = 0; round < times; round++) {
                List<TableOutcome> outcomes = room.event().tables().stream()
                        .map(table -> new TableOutcome(table.code(), Mark.X, MatchResult.Reason.SCORE, Set.of()))
                        .toList();
                stored = await(rooms.save(stored, room.advance(outcomes, roomContext)))
                        .orElseThrow();
                room = stored.state();
            }
        }
        restart();
        return code;
    }
}
