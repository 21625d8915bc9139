package noughts.server.live.lobby;

import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.BEN;
import static noughts.server.TestServer.CAL;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.IntStream;
import noughts.server.testing.Friends;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;

class ChatTest extends OnSqlite {
    @Test
    void chatReachesEveryoneAndLeavesTheStateAlone() {
        Friends friends = server.friends("");
        TestClient watcher = server.enter(friends.code(), CAL);
        JsonNode before = friends.ada().state();

        friends.ben()
                .send("chat", "text: ' <b>hi</b> 👋 '")
                .send("react", "id: 'gg'")
                .sync();

        assertThat(watcher.sync().all("chat"))
                .containsExactly(
                        json("{type: 'chat', seq: 1, mark: 'O', text: '<b>hi</b> 👋'}"),
                        json("{type: 'chat', seq: 2, mark: 'O', reaction: 'gg'}"));
        assertThat(server.api("lobbies/" + friends.code())).isEqualTo(before);
        assertHas(friends.ada().move(4).state(), "round: {moves: [4]}");
        assertThat(watcher.send("chat", "text: 'hi'").error()).isEqualTo("not_seated");
    }

    @Test
    void theLastFiftyMessagesOutliveARestart() {
        Friends friends = server.friends("");
        IntStream.rangeClosed(1, 60).forEach(message -> friends.ada().send("chat", "text: 'line " + message + "'"));
        List<JsonNode> said = friends.ada().sync().all("chat");

        restart(0);

        assertThat(server.enter(friends.code(), BEN).all("chat")).hasSize(50).isEqualTo(said.subList(10, 60));
    }

    @Test
    void aLobbyCanAllowOnlyReactions() {
        TestClient ada = server.friends("chat: 'reactions'").ada();

        assertThat(ada.send("chat", "text: 'hi'").error()).isEqualTo("not_allowed");
        assertHas(ada.send("react", "id: 'hello'").last("chat"), "seq: 1, reaction: 'hello'");
    }

    @Test
    void reactionsPushNoTypedMessageOutOfTheHistory() {
        Friends friends = server.friends("");
        TestClient ada = friends.ada().send("react", "id: 'hello'").send("chat", "text: 'first'");
        IntStream.range(0, 49).forEach(message -> ada.send("react", "id: 'wow'"));
        ada.send("chat", "text: 'fifty lines later'");
        IntStream.range(0, 120).forEach(message -> ada.send("react", "id: 'laugh'"));
        List<JsonNode> said = ada.sync().all("chat");

        restart(0);

        List<JsonNode> history = server.enter(friends.code(), BEN).all("chat");
        assertThat(history).startsWith(said.get(1), said.get(51));
        assertThat(history.subList(2, history.size())).isEqualTo(said.subList(122, 172));
    }

    @Test
    void anOldReactionDoesNotComeAgain() {
        Friends friends = server.friends("");
        TestClient ada = friends.ada().send("react", "id: 'hello'");
        IntStream.range(0, 50).forEach(message -> ada.send("chat", "text: 'hi'"));
        List<JsonNode> said = ada.sync().all("chat");

        assertThat(server.enter(friends.code(), CAL).all("chat")).isEqualTo(said.subList(1, 51));
    }

    @Test
    void aResentMessageAppearsOnceInWhicheverOrderTheCopiesArrive() {
        Friends friends = server.friends("");
        TestClient oldSocket = friends.ada();
        TestClient newSocket = server.enter(friends.code(), ADA);

        newSocket
                .send("chat", "text: 'hi', after: 0")
                .send("react", "id: 'gg', after: 1")
                .sync();
        oldSocket.send("chat", "text: 'hi', after: 0").sync();
        restart(0);
        TestClient afterRestart = server.enter(friends.code(), ADA)
                .send("react", "id: 'gg', after: 1")
                .sync();

        assertThat(afterRestart.all("chat")).hasSize(2);
        assertThat(afterRestart.types()).endsWith("state", "pong");
    }

    @Test
    void theSameTextAppearsAgainFromTheOtherPlayerOrAfterItWasSeen() {
        Friends friends = server.friends("");

        friends.ada()
                .send("chat", "text: 'Aa', after: 0")
                .send("chat", "text: 'BB', after: 0")
                .sync();
        friends.ben().send("chat", "text: 'Aa', after: 0").sync();
        friends.ada()
                .send("chat", "text: 'Aa', after: 1")
                .send("chat", "text: 'Aa'")
                .sync();

        assertThat(friends.ada().all("chat")).hasSize(5);
    }
}
