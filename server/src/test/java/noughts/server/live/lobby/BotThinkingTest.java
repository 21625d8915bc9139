package noughts.server.live.lobby;

import static noughts.server.TestServer.ADA;
import static noughts.server.testing.Jsons.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import noughts.server.TestServer;
import noughts.server.live.async.WorkerPools;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import noughts.server.testing.Wait;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Bots on the worker pools. Here a worker's task waits until the test lets it run. */
class BotThinkingTest extends OnSqlite {
    private final BlockingQueue<Runnable> waiting = new LinkedBlockingQueue<>();
    private volatile boolean full;

    @BeforeEach
    @Override
    public void start() {
        Executor held = work -> {
            if (full) {
                throw new RejectedExecutionException();
            }
            waiting.add(work);
        };
        server = new TestServer(database(), time, new WorkerPools(held, held, 10), options());
    }

    private void finishOne() throws InterruptedException {
        waiting.poll(Wait.SECONDS, TimeUnit.SECONDS).run();
    }

    @Test
    void aLobbyGoesOnWhileItsBotThinks() throws InterruptedException {
        TestClient ada = server.enter(server.create("opponent: 'bot', variant: 'vanishing'"), ADA)
                .move(4);
        time.advance(450);

        ada.send("react", "id: 'hello'").last("chat");
        assertHas(ada.sync().state(), "round: {moves: [4]}");
        finishOne();

        assertThat(ada.awaitState("round: {toMove: 'X'}").at("/round/moves")).hasSize(2);
        assertThat(waiting).isEmpty();
    }

    @Test
    void aMoveThatIsFoundQuicklyStillWaitsForThePause() throws InterruptedException {
        TestClient ada = server.enter(server.create("opponent: 'bot'"), ADA).move(4);
        finishOne();

        time.advance(449);
        assertHas(ada.sync().state(), "round: {toMove: 'O'}");
        time.advance(1);

        assertHas(ada.sync().state(), "round: {toMove: 'X'}");
    }

    @Test
    void aReplyToAMoveThatWasTakenBackIsNotPlayed() throws InterruptedException {
        TestClient ada = server.enter(server.create("opponent: 'bot', level: 'unbeatable'"), ADA)
                .move(4);
        time.advance(450);
        ada.act("offer", "what: 'undo'").move(0);
        time.advance(450);

        finishOne();
        assertHas(ada.sync().state(), "round: {moves: [0]}");
        finishOne();

        ada.awaitState("round: {moves: [0, 4]}");
    }

    @Test
    void aBotTriesAgainWhenTheWorkerPoolIsFull() throws InterruptedException {
        full = true;
        TestClient ada = server.enter(server.create("opponent: 'bot'"), ADA).move(4);
        full = false;

        time.advance(500);
        finishOne();
        ada.sync();
        time.advance(450);

        assertThat(ada.awaitState("round: {toMove: 'X'}").at("/round/moves")).hasSize(2);
    }

    @Test
    void aDrawOfferToABotWaitsForTheSolveAndHoldsUpNoOtherLobby() throws InterruptedException {
        TestClient ada = server.enter(server.create("opponent: 'bot'"), ADA);

        ada.send("offer", "what: 'draw', turn: " + ada.turn());
        assertHas(server.friends("").play(4), "round: {moves: [4]}");
        assertHas(ada.state(), "phase: 'playing'");
        finishOne();

        ada.awaitState("round: {result: {reason: 'agreed'}}");
    }
}
