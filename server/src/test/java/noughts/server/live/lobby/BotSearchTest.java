package noughts.server.live.lobby;

import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.CAL;
import static noughts.server.testing.Jsons.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import noughts.server.TestServer;
import noughts.server.live.async.WorkerPools;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import noughts.server.testing.Wait;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Who can make a bot search. Here a search waits until the test lets it run. */
class BotSearchTest extends OnSqlite {
    private static final String BOT_OPENS = "variant: 'ultimate', opponent: 'bot', level: 'easy', mark: 'O'";

    private final BlockingQueue<Runnable> searches = new LinkedBlockingQueue<>();

    @BeforeEach
    @Override
    public void start() {
        server = new TestServer(database(), time, new WorkerPools(Runnable::run, searches::add, 1), options());
    }

    @Test
    void nobodyWithoutASeatCausesASearch() throws InterruptedException {
        String code = server.create(BOT_OPENS);
        TestClient watcher = server.enter(code, null);
        assertThat(server.enter(code, CAL).act("offer", "what: 'draw'").error()).isEqualTo("not_seated");
        server.api("lobbies/" + code);
        server.api("analysis?variant=ultimate&moves=40");
        time.advance(450);
        watcher.sync();
        assertThat(searches).isEmpty();

        server.enter(code, ADA);
        searches.poll(Wait.SECONDS, TimeUnit.SECONDS).run();
        time.advance(450);

        watcher.awaitState("round: {toMove: 'O'}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ultimate", "fourInARow", "fiveInARow"})
    void aClassOfExpertsHoldsUpNeitherFriendsNorAClassicBot(String variant) {
        for (int pupil = 0; pupil < 30; pupil++) {
            server.enter(
                            server.create(
                                    "variant: '" + variant + "', opponent: 'bot', level: 'unbeatable', mark: 'O'"),
                            ADA)
                    .sync();
        }
        assertHas(server.friends("").play(4, 0), "round: {moves: [4, 0]}");
        TestClient classic = server.enter(server.create("opponent: 'bot'"), ADA).move(4);

        time.advance(450);

        classic.awaitState("round: {toMove: 'X'}");
        assertThat(searches).hasSize(30);
    }

    @Test
    void takingBackAndComingBackLeaveOnlyOneSearchToRun() {
        String code = server.create("variant: 'ultimate', opponent: 'bot'");
        TestClient ada = server.enter(code, ADA);
        for (int cell = 0; cell < 5; cell++) {
            ada.move(cell).act("offer", "what: 'undo'");
        }
        ada.move(40).leave();
        awaitNoLiveLobby();
        assertThat(server.metric("noughts_searches")).isZero();

        server.enter(code, ADA).act("offer", "what: 'draw'");

        assertThat(server.metric("noughts_searches")).isOne();
    }
}
