package noughts.server.web.http;

import static noughts.server.TestServer.ADA;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Jsons.json;
import static noughts.server.testing.Wait.await;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import noughts.server.TestServer;
import noughts.server.live.async.WorkerPools;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The limits on analyses of four in a row. Here an analysis waits in its pool until the test lets it run. */
class AnalysisQueueTest extends OnSqlite {
    private static final String SCHOOL = "198.51.100.1";
    private static final String HOME = "198.51.100.2";

    private final Queue<Runnable> pool = new ConcurrentLinkedQueue<>();

    @BeforeEach
    @Override
    public void start() {
        var workers = new WorkerPools(Runnable::run, Runnable::run, pool::add, 10);
        server = new TestServer(database(), time, workers, "--trusted-proxy=127.0.0.1");
    }

    @Test
    void aClassWhoseGamesEndTogetherGetsEveryVerdictFromOneSearchForEachGame() {
        var answers = new ArrayList<>(ask(SCHOOL, 0, 15));
        answers.addAll(ask(SCHOOL, 0, 15));
        awaitWaiting(15);

        assertThat(runAll()).isEqualTo(15);

        assertThat(answers)
                .allSatisfy(
                        answer -> assertHas(json(await(answer).body()).at("/positions/9"), "result: {winner: 'X'}"));
    }

    @Test
    void anAnswerIsKeptForFiveMinutes() {
        CompletableFuture<HttpResponse<String>> first = ask(HOME, 0, 1).get(0);
        awaitWaiting(1);
        runAll();

        time.advance(299_000);
        assertThat(server.get(game(0)).body()).isEqualTo(await(first).body());

        time.advance(1_000);
        ask(HOME, 0, 1);
        awaitWaiting(1);
        assertThat(runAll()).isOne();
    }

    @Test
    void anAddressWithAFullQueueIsRefusedAndDelaysAnotherByOneAnalysis() {
        ask(SCHOOL, 0, 32);
        awaitWaiting(32);
        assertThat(server.from(SCHOOL).get(game(32)).statusCode()).isEqualTo(429);
        CompletableFuture<HttpResponse<String>> other = ask(HOME, 32, 33).get(0);
        awaitWaiting(33);

        pool.remove().run();
        pool.remove().run();

        assertThat(await(other).statusCode()).isEqualTo(200);
        assertThat(runAll()).isEqualTo(31);
    }

    @Test
    void anAddressGets120SearchesAMinute() {
        for (int first = 0; first < 120; first += 30) {
            ask(SCHOOL, first, first + 30);
            awaitWaiting(30);
            runAll();
        }

        assertThat(server.from(SCHOOL).get(game(120)).statusCode()).isEqualTo(429);
        assertThat(server.from(SCHOOL).get(game(119)).statusCode()).isEqualTo(200);

        time.advance(500);
        ask(SCHOOL, 120, 121);
        awaitWaiting(1);
        assertThat(runAll()).isOne();
    }

    @Test
    void aFullNodeRefusesSearchesButStillPlaysAndJudgesOtherGames() {
        for (int address = 0; address < 4; address++) {
            ask("203.0.113." + address, 32 * address, 32 * (address + 1));
        }
        awaitWaiting(128);

        assertThat(server.from(HOME).get(game(128)).statusCode()).isEqualTo(503);
        assertHas(server.api("analysis?moves=0"), "next: {hint: {cell: 4}}");
        TestClient ada = server.enter(server.create("variant: 'fourInARow', opponent: 'bot', level: 'easy'"), ADA)
                .move(38);
        time.advance(450);
        ada.awaitState("turn: " + (ada.all("state").get(0).get("turn").asInt() + 2));
        assertThat(runAll()).isEqualTo(128);
    }

    /** One of 144 different games that X wins in the middle column, judged from its end so that the search is quick. */
    private static String game(int number) {
        List<Integer> columns = List.of(0, 1, 2, 4, 5, 6);
        var heights = new int[7];
        var cells = new ArrayList<Integer>();
        int first = columns.get(number % 6);
        int second = columns.get(number / 6 % 6);
        int third = columns.get(number / 36);
        for (int column : List.of(first, second, 3, third, 3, 6, 3, 0, 3)) {
            cells.add(35 - 7 * heights[column]++ + column);
        }
        return "/api/v1/analysis?variant=fourInARow&from=9&moves="
                + cells.toString().replaceAll("[^0-9,]", "");
    }

    private List<CompletableFuture<HttpResponse<String>>> ask(String address, int firstGame, int endGame) {
        return IntStream.range(firstGame, endGame)
                .mapToObj(number -> server.from(address).request(game(number)).build())
                .map(request -> TestServer.HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString()))
                .toList();
    }

    private void awaitWaiting(int analyses) {
        eventually(() -> assertThat(server.metric("noughts_analyses")).isEqualTo(analyses));
    }

    private int runAll() {
        int count = 0;
        for (; !pool.isEmpty(); count++) {
            pool.remove().run();
        }
        return count;
    }
}
