package noughts.server.web.http;

import static noughts.server.TestServer.ADA;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Jsons.json;
import static noughts.server.testing.Wait.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import noughts.server.TestServer;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;

/** A round of five in a row that fills all 225 cells fits every limit. */
class LongestGameTest extends OnSqlite {
    private static final List<Integer> MOVES = fullBoardWithNoLine();

    @Override
    public String[] options() {
        return new String[0];
    }

    @Test
    void itCanBeStartedFromFinishedAndStored() {
        String code = server.create("variant: 'fiveInARow', opponent: 'local', bestOf: 1, start: {opener: 'X', moves: "
                + MOVES.subList(0, 224) + "}");

        TestClient ada = server.enter(code, ADA).move(MOVES.get(224));

        String whole = "moves: " + MOVES + ", result: {winner: null, reason: 'full'}";
        assertHas(ada.state().get("round"), whole);
        assertThat(ada.state().toString()).hasSizeLessThan(8192);
        restart(0);
        assertHas(server.api("lobbies/" + code).get("round"), whole);
        assertHas(server.api("lobbies/" + code + "/rounds").at("/rounds/0"), whole);
    }

    @Test
    void itCanBeAnalysed() {
        // The commas are percent-encoded, as a browser's URLSearchParams has them.
        String path = "/api/v1/analysis?variant=fiveInARow&moves="
                + String.join("%2C", MOVES.stream().map(String::valueOf).toList());

        JsonNode analysis = json(server.get(path).body());
        HttpResponse<byte[]> compressed = await(TestServer.HTTP.sendAsync(
                server.request(path).header("Accept-Encoding", "gzip").build(),
                HttpResponse.BodyHandlers.ofByteArray()));

        assertThat(analysis.get("moves").findValues("best")).hasSize(225);
        assertHas(analysis.at("/positions/225"), "legal: [], result: {reason: 'full'}");
        assertThat(compressed.statusCode()).isEqualTo(200);
        assertThat(compressed.body()).hasSizeLessThan(16_000);
    }

    /** Pairs of marks alternate along each row, and each row is the opposite of the one above. */
    private static List<Integer> fullBoardWithNoLine() {
        List<Integer> crosses = cellsOf(0);
        List<Integer> noughts = cellsOf(1);
        var moves = new ArrayList<Integer>();
        for (int move = 0; move < 225; move++) {
            moves.add((move % 2 == 0 ? crosses : noughts).get(move / 2));
        }
        return moves;
    }

    private static List<Integer> cellsOf(int player) {
        return IntStream.range(0, 225)
                .filter(cell -> (cell % 15 / 2 + cell / 15) % 2 == player)
                .boxed()
                .toList();
    }
}
