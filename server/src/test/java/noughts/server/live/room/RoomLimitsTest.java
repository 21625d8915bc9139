package noughts.server.live.room;

import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.CAL;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.time.Duration;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import noughts.server.testing.Databases;
import noughts.server.testing.Friends;
import noughts.server.testing.Group;
import noughts.server.testing.RoomsOnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;

class RoomLimitsTest extends RoomsOnSqlite {
    @Override
    public String[] options() {
        return new String[0];
    }

    private int status(String path) {
        return server.get("/api/v1/" + path).statusCode();
    }

    @Test
    void aBusyRoomIsSentToAPhoneWithinItsBudgetAndToAProjectorEverySecond() {
        restart(0, "--no-rate-limits");
        Group group = group("", "Ada", "Ben");
        IntStream.range(0, 198).forEach(bot -> group.organise("addBot", "level: 'easy'"));
        TestClient phone = group.player("Ada");
        TestClient projector =
                server.enterRoom(group.code, null).send("project", "").sync();
        pass(20_000, phone, projector);
        int received = phone.all("room").size();

        for (int second = 0; second < 60; second++) {
            group.player("Ben").send("rest", "resting: " + (second % 2 == 0)).sync();
            pass(1000, phone, projector);
            assertThat(projector.last("room").get("version"))
                    .isEqualTo(group.room().get("version"));
        }

        int bytes = phone.all("room").stream()
                .skip(received)
                .mapToInt(room -> room.toString().length())
                .sum();
        assertThat(bytes / 60).isBetween(2500, 4000);
        pass(10_000, phone);
        assertThat(phone.last("room")).isEqualTo(group.room());
        group.player("Ben").send("rest", "resting: true").sync();
        group.start();
        assertHas(phone.sync().last("room"), "phase: 'running'");
    }

    @Test
    void aSmallRoomIsSentEachChangeAtOnce() {
        Group group = group("", "Ada");

        Stream.of("Ben", "Cal", "Dot").forEach(group::join);

        assertThat(group.player("Ada").sync().all("room").stream()
                        .map(room -> room.get("players").size()))
                .containsExactly(0, 1, 2, 3, 4);
    }

    @Test
    void aRoomTakesThirtyTwoProjectorsBesidesTheOrganisers() {
        Group group = group("");
        IntStream.range(0, 32)
                .forEach(each ->
                        server.enterRoom(group.code, null).send("project", "").last("boards"));

        assertThat(server.enterRoom(group.code, null).send("project", "").error())
                .isEqualTo("full");
        assertHas(group.organise("project", "").last("boards"), "boards: []");
    }

    @Test
    void aRoomWithAThousandOnlookersStillLetsItsPlayersIn() {
        restart(0, "--no-rate-limits");
        Group group = group("", "Ada");
        IntStream.range(0, 1000)
                .mapToObj(each -> server.openRoom(group.code).hello(null))
                .toList()
                .forEach(TestClient::sync);

        assertThat(server.openRoom(group.code).hello(null).error()).isEqualTo("full");
        assertHas(server.enterRoom(group.code, Group.keyOf("Ada")).last("you"), "player: '" + group.id("Ada") + "'");
    }

    @Test
    void aRoomTakesFromTheAllowanceOfLobbiesAndItsTablesDoNot() {
        IntStream.range(0, 299).forEach(each -> server.create(""));
        Group group = group("", "Ada", "Ben");

        assertThat(server.tryCreateRoom("").statusCode()).isEqualTo(429);
        assertThat(status("lobbies/" + group.start().tableOf("Ada"))).isEqualTo(200);
    }

    @Test
    void aCodeOfTheOtherKindIsNotFoundButIsNoGuess() {
        String room = server.createRoom("");
        String lobby = server.create("");

        for (int each = 0; each < 121; each++) {
            assertThat(status("lobbies/" + room)).isEqualTo(404);
            assertThat(server.openRoom(lobby).hello(null).closeStatus()).isEqualTo(1008);
        }

        assertThat(status("rooms/" + room)).isEqualTo(200);
    }

    @Test
    void aGuesserGetsIntoNoRoomWhileItsPlayersStillDo() {
        Group group = group("", "Ada");
        IntStream.range(0, 120).forEach(each -> status("codes/AAAAAAAA"));

        assertThat(server.openRoom(group.code).hello(CAL).error()).isEqualTo("rate_limited");
        assertThat(server.open(group.code).hello(null).error()).isEqualTo("rate_limited");
        assertHas(server.enterRoom(group.code, Group.keyOf("Ada")).last("you"), "player: '" + group.id("Ada") + "'");
    }

    @Test
    void aFinishedTableBetweenBotsIsEvictedAndItsResultStays() {
        restart(0, "--max-lobbies=2");
        Group group = group("format: 'league'");
        group.organise("addBot", "level: 'easy'");
        group.organise("addBot", "level: 'easy'");
        group.start();
        eventually(() -> {
            time.advance(250);
            assertHas(group.room(), "phase: 'finished'");
        });
        group.leaveAll();
        awaitNothingLive();

        server.create("");

        assertThat(status("codes/" + group.matches().at("/0/table").asText())).isEqualTo(404);
        assertHas(group.matches().get(0), "result: {reason: 'score'}");
    }

    @Test
    void aRoomWaitsWhileTheStoreIsFullAndLosesNothing() {
        restart(0, "--max-lobbies=2");
        Friends friends = server.friends("");
        friends.play(4);
        Group group = group("format: 'league'", "Ada", "Ben").start();

        pass(WAIT_MS + 1000, group.organiser);
        assertHas(group.player("Ada").sync().last("you"), "table: null, standing: {status: 'playing'}");
        server.delete(friends.code(), ADA);

        group.playToTheEnd();
        assertThat(group.points()).containsExactly("Ada 2", "Ben 0");
        assertThat(server.metric("noughts_lobbies_stored")).isEqualTo(2);
    }

    @Test
    void aRoomExpiresWithItsTablesAndHistory() throws SQLException {
        Group group = group("format: 'league'", "Ada", "Ben").start();
        group.playToTheEnd();

        for (int fortnight = 1; fortnight <= 3; fortnight++) {
            assertThat(status("rooms/" + group.code)).isEqualTo(200);
            restart(Duration.ofDays(14).toMillis());
            eventually(() -> assertThat(Databases.number(database(), "SELECT swept_at FROM sweeps"))
                    .isEqualTo(time.wallClock()));
        }

        eventually(() -> assertThat(server.metric("noughts_lobbies_stored")).isZero());
        assertThat(Databases.number(database(), "SELECT count(*) FROM entries")).isZero();
    }
}
