package noughts.server.web.socket;

import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.CAL;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Wait.await;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.concurrent.CompletableFuture;
import noughts.server.testing.Friends;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.RawSocket;
import org.junit.jupiter.api.Test;

class ClosingHandshakeTest extends OnSqlite {
    /** Refused without a look in the store, and so before the next frame is read. */
    private static final String MALFORMED_CODE = "x";

    private RawSocket open(String code) throws IOException {
        return RawSocket.upgraded(server.port(), code);
    }

    /** Sends more than the client's kernel holds, so a write fails unless the server is still reading. */
    private static void keepSending(RawSocket client) throws IOException {
        for (int i = 0; i < 100; i++) {
            client.send(RawSocket.TEXT, new byte[8000]);
        }
    }

    private static void assertHandshake(RawSocket client, int status) throws IOException {
        assertThat(client.readCloseStatus()).isEqualTo(status);
        keepSending(client);
        client.send(RawSocket.CLOSE, (byte) (status >> 8), (byte) status);
        assertThat(client.readRest()).isEmpty();
    }

    @Test
    void aClientThatIsStillSendingLearnsThatTheServerIsFull() throws IOException {
        restart(0, "--max-sockets=1", "--no-rate-limits");
        String code = server.create("");
        server.enter(code, ADA);

        try (var client = open(code)) {
            keepSending(client);

            assertThat(client.readText()).contains("\"full\"");
            assertHandshake(client, 1013);
        }
    }

    @Test
    void aClientThatIsStillSendingLearnsThatThereIsNoSuchLobby() throws IOException {
        try (var client = open(MALFORMED_CODE)) {
            client.hello(ADA);
            keepSending(client);

            assertThat(client.readText()).contains("lobby_not_found");
            assertHandshake(client, 1008);
        }
    }

    @Test
    void aBadMessageEndsInAHandshake() throws IOException {
        String code = server.create("");
        try (var tooLarge = open(code);
                var notUtf8 = open(code)) {
            tooLarge.send(RawSocket.TEXT, new byte[60_000]);
            notUtf8.send(RawSocket.TEXT, (byte) 0xFF);

            assertHandshake(tooLarge, 1009);
            assertHandshake(notUtf8, 1007);
        }
    }

    @Test
    void aServerThatStopsWaitsForTheHandshake() throws IOException {
        try (var client = open(server.create(""))) {
            client.pong();

            CompletableFuture<Void> stopped = CompletableFuture.runAsync(server::close);

            assertHandshake(client, 1001);
            await(stopped);
        }
    }

    @Test
    void aClientThatHasFallenBehindStillGetsEveryMessageAndTheError() throws IOException {
        Friends friends = server.friends("");
        try (var slow = open(friends.code())) {
            slow.hello(CAL);
            for (int greeting = 0; greeting < 3; greeting++) {
                slow.readText();
            }
            // More than the kernel holds, and less than gets it dropped.
            int lines = 250;
            for (int line = 1; line <= lines; line++) {
                friends.ada().send("chat", "text: '" + "👍🏽".repeat(240) + "'").sync();
            }

            assertThat(server.delete(friends.code(), ADA).statusCode()).isEqualTo(204);
            eventually(() -> assertThat(server.metric("noughts_sockets")).isZero());

            slow.catchUp();
            for (int line = 1; line <= lines; line++) {
                assertThat(slow.readText()).contains("\"seq\":" + line + ",");
            }
            assertThat(slow.readText()).contains("lobby_not_found");
            assertHandshake(slow, 1008);
        }
    }

    @Test
    void aClientThatNeverAnswersFreesItsPlaceAtOnceAndIsDroppedAfterFiveSeconds() throws IOException {
        restart(0, "--max-sockets=1", "--no-rate-limits");
        try (var silent = open(MALFORMED_CODE)) {
            silent.hello(ADA);
            silent.readUntil(RawSocket.CLOSE);

            assertHas(server.enter(server.create(""), ADA).last("you"), "marks: ['X']");
            time.advance(4000);
            keepSending(silent);
            time.advance(1000);

            silent.awaitEnd();
        }
    }

    @Test
    void theOldestHandshakeGivesWayWhenTooManyAreUnanswered() throws IOException {
        restart(0, "--max-sockets=1", "--no-rate-limits");
        String code = server.create("");
        server.enter(code, ADA);
        var refused = new ArrayList<RawSocket>();
        while (refused.size() < 257) {
            RawSocket client = open(code);
            refused.add(client);
            client.readText();
        }

        refused.get(0).awaitEnd();
        assertHandshake(refused.get(1), 1013);
        for (RawSocket client : refused) {
            client.close();
        }
    }
}
