package noughts.server.web.http;

import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Jsons.json;
import static noughts.server.testing.Wait.await;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.Stream;
import noughts.server.TestServer;
import noughts.server.live.async.WorkerPools;
import noughts.server.testing.OnSqlite;
import org.junit.jupiter.api.Test;

class PuzzlesTest extends OnSqlite {
    private static final String SCHOOL = "198.51.100.1";
    private static final String HOME = "198.51.100.2";
    private static final String ANY_DAY = "/api/v1/puzzles/2026-01-01";

    @Test
    void aDateHasThreePuzzles() {
        assertHas(server.api("puzzles/2027-01-31"), """
                date: '2027-01-31',
                puzzles: [{variant: 'classic', opener: 'X', moves: [6, 8, 7, 0], winIn: 2, cell: 4},
                          {variant: 'vanishing', opener: 'X', moves: [1, 2, 8, 3, 4, 0], winIn: 2, cell: 6},
                          {variant: 'fourInARow', opener: 'O', moves: [35, 40, 39, 32, 25, 38, 37, 31, 18, 24, 17, 11, 36], winIn: 2, cell: 30}]""");
        assertThat(server.api("puzzles/2026-01-01").get("puzzles")).hasSize(3);
        assertThat(server.api("puzzles/2099-12-31").get("puzzles")).hasSize(3);
    }

    @Test
    void anythingButADateFrom2026To2099IsRefused() {
        assertThat(Stream.of("2025-12-31", "2100-01-01", "2027-02-29", "2027-1-31", "20270131", "today", "-2027-01-31"))
                .allSatisfy(date -> {
                    HttpResponse<String> reply = server.get("/api/v1/puzzles/" + date);
                    assertThat(reply.statusCode()).isEqualTo(400);
                    assertThat(json(reply.body()).get("detail").asText()).contains("2026-01-01 to 2099-12-31");
                });
    }

    @Test
    void makingThemIsChargedToTheAddress() {
        // A full pool spares the test the making of hundreds of days.
        restartWith(work -> {
            throw new RejectedExecutionException();
        });

        // Time stands still. The allowance would last for 8,000 requests that need no work.
        long admitted = Stream.generate(() -> server.from(SCHOOL).get(ANY_DAY))
                .limit(1000)
                .takeWhile(reply -> reply.statusCode() == 503)
                .count();

        assertThat(admitted).isBetween(500L, 999L);
        assertThat(server.from(SCHOOL).get(ANY_DAY).statusCode()).isEqualTo(429);
        assertThat(server.from(HOME).get(ANY_DAY).statusCode()).isEqualTo(503);
    }

    @Test
    void anAddressThatAsksForManyDaysDelaysAnotherByOne() {
        var pool = new ConcurrentLinkedQueue<Runnable>();
        restartWith(pool::add);
        var many = Stream.generate(() -> ask(SCHOOL)).limit(10).toList();
        eventually(() -> assertThat(pool).hasSize(1));
        var other = ask(HOME);
        eventually(() -> assertThat(pool).hasSize(2));

        pool.remove().run();
        pool.remove().run();

        assertThat(await(other).statusCode()).isEqualTo(200);
        for (int left = many.size() - 1; left > 0; left--) {
            eventually(() -> assertThat(pool).hasSize(1));
            pool.remove().run();
        }
        assertThat(many)
                .allSatisfy(reply -> assertThat(await(reply).statusCode()).isEqualTo(200));
    }

    private void restartWith(Executor analyses) {
        server.close();
        var workers = new WorkerPools(Runnable::run, Runnable::run, analyses, 10);
        server = new TestServer(database(), time, workers, "--trusted-proxy=127.0.0.1");
    }

    private CompletableFuture<HttpResponse<String>> ask(String address) {
        return TestServer.HTTP.sendAsync(
                server.from(address).request(ANY_DAY).build(), HttpResponse.BodyHandlers.ofString());
    }

    @Test
    void theLinkHasAPreviewInItsSendersLanguage() {
        assertThat(server.get("/daily").body()).contains("\"og:title\" content=\"Three Tic-Tac-Toe puzzles a day\"");
        assertThat(server.get("/daily?lang=de").body()).contains("\"og:title\" content=\"Drei Tic-Tac-Toe-Rätsel");
        assertThat(server.get("/daily?lang=%3Cb%3E").body()).contains("<title>Three Tic-Tac-Toe puzzles a day");
    }
}
