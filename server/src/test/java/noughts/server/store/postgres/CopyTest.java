package noughts.server.store.postgres;

import static noughts.server.TestServer.ADA;
import static noughts.server.testing.Jsons.assertHas;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Map;
import noughts.server.Main;
import noughts.server.TestServer;
import noughts.server.store.database.StoreException;
import noughts.server.testing.Databases;
import noughts.server.testing.Friends;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;

class CopyTest extends OnSqlite {
    @Test
    void aHostWhoMovesToPostgresKeepsEveryLinkAndSeat() throws StoreException {
        Friends friends = server.friends("name: 'Zoë'");
        friends.play(Friends.OPENER_WINS);
        friends.nextRound();
        friends.ada().send("chat", "text: 'hi'").sync();
        JsonNode state = friends.play(4);
        JsonNode rounds = server.api("lobbies/" + friends.code() + "/rounds");
        server.create("");
        String postgres = Databases.newPostgres();
        assertThatThrownBy(() -> Transfer.copy(Path.of(database()), postgres)).hasMessageContaining("in use");
        server.close();
        // The file was made on a test's clock, and PostgreSQL would sweep it by the real one.
        Databases.execute(database(), "UPDATE lobbies SET touched_at = " + System.currentTimeMillis());

        assertThat(Main.commandLine(Map.of()).execute("copy", "--from", database(), "--to", postgres))
                .isZero();

        server = new TestServer(postgres, time);
        TestClient ada = server.enter(friends.code(), ADA);
        assertThat(ada.state()).isEqualTo(state);
        assertThat(ada.all("chat")).isEqualTo(friends.ada().all("chat"));
        assertThat(server.api("lobbies/" + friends.code() + "/rounds")).isEqualTo(rounds);

        ada.move(0);
        assertThat(Transfer.copy(Path.of(database()), postgres)).isEqualTo(new Transfer.Counts(0, 2));
        assertHas(server.api("lobbies/" + friends.code()), "round: {moves: [4, 0]}");
    }

    @Test
    void aMissingFileIsNamedAndNotCreated() {
        Path missing = folder.resolve("missing.db");

        assertThatThrownBy(() -> Transfer.copy(missing, "postgres://127.0.0.1/unused"))
                .hasMessage("there is no file " + missing);
        assertThat(missing).doesNotExist();
    }

    @Test
    void aRoomIsStillARoomAfterTheMove() throws StoreException {
        String code = server.createRoom("title: '4b'");
        JsonNode room = server.api("rooms/" + code);
        String postgres = Databases.newPostgres();
        server.close();
        Databases.execute(database(), "UPDATE lobbies SET touched_at = " + System.currentTimeMillis());

        Transfer.copy(Path.of(database()), postgres);

        server = new TestServer(postgres, time);
        assertThat(server.api("rooms/" + code)).isEqualTo(room);
    }
}
