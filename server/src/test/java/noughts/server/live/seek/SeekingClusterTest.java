package noughts.server.live.seek;

import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.BEN;
import static noughts.server.TestServer.CAL;
import static noughts.server.live.seek.Strangers.key;
import static noughts.server.live.seek.Strangers.lobbyOf;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import noughts.server.TestServer;
import noughts.server.live.async.SystemTime;
import noughts.server.testing.Databases;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The queue for a stranger across nodes, which go by PostgreSQL's clock. The tests under e2e/system kill one. */
class SeekingClusterTest {
    private final SystemTime time = new SystemTime();
    private final List<TestServer> nodes = new ArrayList<>();
    private final String database = Databases.newPostgres();

    private TestServer node(String... options) {
        nodes.add(new TestServer(database, time, options));
        return nodes.get(nodes.size() - 1);
    }

    private long rows(String table) throws SQLException {
        return Databases.number(database, "SELECT count(*) FROM " + table);
    }

    @AfterEach
    void stop() {
        nodes.forEach(TestServer::close);
        time.close();
    }

    @Test
    void fortyAtOneInstantOnThreeNodesMakeTwentyGames() throws SQLException {
        Strangers.assertFortyMakeTwentyGames(List.of(node(), node(), node()));

        assertThat(rows("lobbies")).isEqualTo(20);
    }

    @Test
    void theLongestWaitsArePairedFirstWhereverTheyAre() {
        List<TestServer> three = List.of(node(), node(), node());
        // No pair can be stored, so that a queue builds up.
        Databases.execute(database, """
                CREATE FUNCTION skip() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
                CREATE TRIGGER shut BEFORE UPDATE OF lobby ON tickets FOR EACH ROW EXECUTE FUNCTION skip()""");
        var seekers = new ArrayList<TestClient>();
        for (int number = 0; number < 5; number++) {
            seekers.add(three.get(number % 3).seek(key(number), ""));
        }

        Databases.execute(database, "DROP TRIGGER shut ON tickets");

        assertThat(lobbyOf(seekers.get(0))).isEqualTo(lobbyOf(seekers.get(1)));
        assertThat(lobbyOf(seekers.get(2))).isEqualTo(lobbyOf(seekers.get(3)));
        assertThat(seekers.get(4).sync().all("matched")).isEmpty();
    }

    @Test
    void oneKeyOnTwoNodesIsOneSeekerAndOutlastsEitherSocket() throws SQLException {
        TestServer one = node();
        TestServer two = node();
        TestClient closing = one.seek(ADA, "");
        TestClient staying = two.seek(ADA, "");
        assertThat(rows("tickets")).isOne();

        closing.leave();

        assertThat(lobbyOf(one.seek(BEN, ""))).isEqualTo(lobbyOf(staying));
    }

    @Test
    void nodesWithoutNotificationsStillPair() {
        String elsewhere = "--notify-database=" + Databases.newPostgres();

        TestClient ada = node(elsewhere).seek(ADA, "");
        TestClient ben = node(elsewhere).seek(BEN, "");

        assertThat(lobbyOf(ben)).isEqualTo(lobbyOf(ada));
    }

    @Test
    void afterANoShowOnOneNodeTheSocketOnAnotherSeeksAgain() {
        TestServer one = node("--claim-after-seconds=1");
        TestServer two = node("--claim-after-seconds=1");
        TestClient ada = one.seek(ADA, "");
        TestClient ben = two.seek(BEN, "");
        String missed = lobbyOf(ben);
        ben.leave();

        assertThat(two.open(missed).hello(ADA).error()).isEqualTo("lobby_not_found");

        String code = lobbyOf(two.seek(CAL, ""));
        ada.await("matched", "code: '" + code + "'");
        assertThat(ada.types()).containsSubsequence("seeking", "matched", "seeking", "matched");
    }

    @Test
    void aNodeThatStopsTakesItsSeekersWithIt() {
        TestServer one = node();
        one.seek(ADA, "");

        one.close();

        eventually(() -> assertThat(rows("tickets")).isZero());
    }
}
