package noughts.server.web.http;

import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.BEN;
import static noughts.server.TestServer.CAL;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import noughts.server.testing.Databases;
import noughts.server.testing.Friends;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;

class DeleteTest extends OnSqlite {
    @Test
    void eitherSeatsKeyDeletesTheLobbyWithItsHistoryAndEveryoneIsTold() throws SQLException {
        Friends friends = server.friends("turnSeconds: 10");
        friends.play(Friends.OPENER_WINS);
        friends.nextRound();
        friends.ada().send("chat", "text: 'bye'").sync();
        TestClient watcher = server.enter(friends.code(), null);
        Friends others = server.friends("");

        assertThat(server.delete(friends.code(), BEN).statusCode()).isEqualTo(204);

        for (TestClient player : List.of(friends.ada(), friends.ben(), watcher)) {
            assertThat(player.error()).isEqualTo("lobby_not_found");
            assertThat(player.closeStatus()).isEqualTo(1008);
        }
        assertThat(Databases.number(database(), "SELECT count(*) FROM entries")).isZero();
        assertThat(server.get("/api/v1/lobbies/" + friends.code() + "/rounds").statusCode())
                .isEqualTo(404);
        assertThat(server.delete(friends.code(), ADA).statusCode()).isEqualTo(404);
        assertHas(others.play(4), "round: {moves: [4]}");
    }

    @Test
    void theSocketsOfADeletedLobbyDoNotCountAsGuessingCodes() {
        // Any option replaces --no-rate-limits.
        restart(0, "--bot-delay-ms=0");
        Friends friends = server.friends("");
        String another = server.create("");
        List<TestClient> crowd = Stream.generate(() -> server.enter(friends.code(), null))
                .limit(130)
                .toList();

        server.delete(friends.code(), ADA);

        assertThat(crowd).allSatisfy(watcher -> assertThat(watcher.error()).isEqualTo("lobby_not_found"));
        assertThat(server.get("/api/v1/lobbies/" + another).statusCode()).isEqualTo(200);
    }

    @Test
    void nobodyElseCanDeleteIt() {
        Friends friends = server.friends("");
        friends.askForBensSeat(server);
        String path = "/api/v1/lobbies/" + friends.code();

        List<HttpResponse<String>> answers = List.of(
                server.delete(friends.code(), CAL),
                server.delete(friends.code(), "short"),
                server.send(server.request(path).DELETE()),
                server.send(server.request(path).DELETE(), "Authorization", "Basic " + ADA));

        answers.forEach(answer -> assertHas(json(answer.body()), "status: 403, code: 'not_seated'"));
        assertHas(friends.ada().sync().move(4).state(), "round: {moves: [4]}");
    }

    @Test
    void itMakesRoomForAnother() {
        restart(0, "--max-lobbies=1");
        String code = server.create("opponent: 'local'");
        server.enter(code, ADA).move(4);
        assertThat(server.tryCreate("").statusCode()).isEqualTo(503);

        server.delete(code, ADA);

        assertThat(server.tryCreate("").statusCode()).isEqualTo(201);
    }

    @Test
    void aLobbyInANewerFormatIsLeftAlone() throws SQLException {
        String code = server.create("");
        Databases.execute(database(), "UPDATE lobbies SET format = 99");

        assertThat(server.delete(code, ADA).statusCode()).isEqualTo(503);
        assertThat(Databases.number(database(), "SELECT count(*) FROM lobbies")).isOne();
    }
}
