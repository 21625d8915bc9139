package noughts.server;

import static noughts.server.Jsons.assertHas;
import static noughts.server.Jsons.json;
import static noughts.server.TestServer.ADA;
import static noughts.server.Wait.await;
import static noughts.server.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import noughts.engine.Mark;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.room.Room;
import noughts.server.room.RoomCommand;
import noughts.server.room.RoomMoment;
import noughts.server.room.TableOutcome;
import noughts.server.room.Verdict;
import noughts.server.store.LobbyStore;
import noughts.server.store.Shelf;
import noughts.server.store.Snapshot;
import noughts.server.store.format.RoomCodec;
import org.junit.jupiter.api.Test;

/** What one address causes counts against it alone. Time stands still, so nothing refills until a test says so. */
class AllowanceTest extends OnBothDatabases {
    private TestServer heavy() {
        return server.from("203.0.113.1");
    }

    private TestServer light() {
        return server.from("203.0.113.2");
    }

    /** A QR code costs 22,000 bytes. */
    private void spendMegabytes(double megabytes) {
        IntStream.range(0, (int) (megabytes * 1_000_000 / 22_000))
                .forEach(each -> heavy().get("/api/v1/lobbies/K7QM2XPA/qr.svg"));
    }

    @Test
    void tablesWaitAfterFourHundredAndThenComeAtTwentyFiveASecond() throws SQLException {
        restart("--bot-delay-ms=60000");
        IntStream.range(0, 54).forEach(each -> botsArena(heavy()));
        eventually(() -> assertThat(rows("parent IS NOT NULL")).isEqualTo(400));

        group(light(), "", "Ada", "Ben").start().player("Ada").await("you", "standing: {status: 'playing'}");
        eventually(() -> assertThat(rows("parent IS NOT NULL")).isEqualTo(401));

        time.advance(1000);
        eventually(() -> assertThat(rows("parent IS NOT NULL")).isEqualTo(426));
        time.advance(1000);
        eventually(() -> assertThat(rows("parent IS NOT NULL")).isEqualTo(1 + 54 * 8));
    }

    @Test
    void anAddressFarAheadHasItsBotsWaitWhileItsPlayersAndOtherPeoplesBotsMove() {
        Player slowed = heavy().enter(heavy().create("opponent: 'bot'"), ADA);
        Player other = light().enter(light().create("opponent: 'bot'"), ADA);
        // Its watcher came first, and must not make this bot wait.
        String watched = light().create("opponent: 'bot'");
        heavy().enter(watched, null);
        Player watchedPlayer = light().enter(watched, ADA);
        spendMegabytes(8);

        Stream.of(slowed, other, watchedPlayer)
                .forEach(player -> assertHas(player.move(4).state(), "round: {moves: [4]}"));
        time.advance(450);

        other.awaitState("round: {toMove: 'X'}");
        watchedPlayer.awaitState("round: {toMove: 'X'}");
        assertHas(slowed.sync().state(), "round: {moves: [4]}");
        time.advance(2000);
        slowed.awaitState("round: {toMove: 'X'}");
    }

    @Test
    void writesCountByTheirSizeUntilTheAddressesFramesWaitAndNoneIsLost() {
        Group group = group(heavy(), "");
        IntStream.range(0, 40).forEach(bot -> group.organiser.send("addBot", "level: 'easy'"));
        Player toggler = heavy().enterRoom(group.code, Group.ORGANISER);
        group.organiser.leave();
        spendMegabytes(11.4);
        long before = light().api("rooms/" + group.code).get("version").asLong();

        // A lobby's writes, at 1,000 bytes each, would all fit.
        int toggles = 0;
        while (toggles < 90 && server.metric("noughts_work_waiting") == 0) {
            toggler.send("lock", "locked: " + (toggles++ % 2 == 0));
            long version = before + toggles;
            eventually(() -> assertHas(light().api("rooms/" + group.code), "version: " + version));
        }
        assertThat(toggles).isBetween(10, 89);
        toggler.send("lock", "locked: " + (toggles % 2 == 0));

        assertHas(light().friends("").play(4), "round: {moves: [4]}");
        assertHas(light().api("rooms/" + group.code), "version: " + (before + toggles));
        time.advance(1000);
        assertThat(toggler.sync().all("error")).isEmpty();
        assertHas(light().api("rooms/" + group.code), "version: " + (before + toggles + 1));
    }

    @Test
    void anAddressThatHasUsedItsAllowanceIsRefusedUntilThatRefills() {
        Friends friends = heavy().friends("");
        spendMegabytes(16.1);

        HttpResponse<String> refused = heavy().get("/api/v1/lobbies/" + friends.code());
        assertHas(json(refused.body()), "status: 429, code: 'rate_limited'");
        assertThat(heavy().get("/l/" + friends.code()).body()).contains("<html");
        assertThat(heavy().open(friends.code()).hello(ADA).closeStatus()).isEqualTo(1013);
        assertThat(friends.ada().send("move", "cell: 4, turn: 1").error()).isEqualTo("rate_limited");
        assertHas(light().friends("").play(4), "round: {moves: [4]}");

        time.advance(5000);
        assertHas(friends.play(4), "round: {moves: [4]}");
    }

    @Test
    void aLongEventsMatchesComeInPagesThatCountAgainstTheReader() throws Exception {
        String code = storeArenaWithResults(60);

        JsonNode first = light().api("rooms/" + code + "/matches");
        JsonNode rest = light().api("rooms/" + code + "/matches?after=" + first.get("next"));

        assertThat(first.get("matches")).hasSize(5000);
        assertThat(rest.has("next")).isFalse();
        assertThat(Stream.of(first, rest).flatMap(page -> page.findValuesAsText("table").stream()))
                .hasSize(6100)
                .doesNotHaveDuplicates();
        assertThat(light().get("/api/v1/rooms/" + code + "/matches?after=last").body())
                .contains("after must be");
        assertThat(IntStream.range(0, 20)
                        .map(each -> heavy().get("/api/v1/rooms/" + code + "/matches")
                                .statusCode()))
                .startsWith(200)
                .endsWith(429);
    }

    /** An arena of 200, in which all 100 tables have finished this many times. */
    private String storeArenaWithResults(int times) throws Exception {
        String code = server.createRoom("");
        server.close();
        try (LobbyStore opened = LobbyStore.open(database)) {
            Shelf<Room> rooms = opened.store.shelf(new RoomCodec());
            Snapshot<Room> stored = await(rooms.load(new Code(code))).orElseThrow();
            var moment = new RoomMoment(0, 1000);
            Room room = stored.state();
            for (int player = 0; player < 200; player++) {
                room = room.apply(new Key("key" + player), new RoomCommand.Join(""), moment);
            }
            room = room.apply(room.organiser(), new RoomCommand.Start(), moment);
            for (int round = 0; round < times; round++) {
                List<TableOutcome> outcomes = room.event().tables().stream()
                        .map(table -> new TableOutcome(table.table(), Mark.X, Verdict.Reason.SCORE, Set.of()))
                        .toList();
                stored = await(rooms.save(stored, room.advance(outcomes, moment)))
                        .orElseThrow();
                room = stored.state();
            }
        }
        restart();
        return code;
    }
}
