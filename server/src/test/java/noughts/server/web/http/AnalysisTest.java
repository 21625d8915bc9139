package noughts.server.web.http;

import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse;
import noughts.server.testing.OnSqlite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalysisTest extends OnSqlite {
    @Test
    void eachMoveIsJudgedAndEachEmptySquareValued() {
        JsonNode analysis = server.api("analysis?opener=X&moves=0,1");

        assertHas(analysis, """
                moves: [{mark: 'X', cell: 0, before: 'draw', after: 'draw', best: [0,1,2,3,4,5,6,7,8], note: 'corner'},
                        {mark: 'O', cell: 1, before: 'draw', after: 'loss', best: [4], note: 'allowed_fork'}],
                next: {mark: 'X', hint: {cell: 4, note: 'centre'},
                       cells: {'2': 'draw', '3': 'win', '4': 'win', '5': 'draw', '6': 'win', '7': 'draw', '8': 'draw'}}""");
        assertThat(analysis.get("positions").findValuesAsText("board"))
                .containsExactly(".........", "X........", "XO.......");
    }

    @Test
    void aFinishedRoundHasNoNext() {
        assertHas(server.api("analysis?opener=O&moves=0,3,1,4,2"), "next: null");
    }

    @Test
    void theVariantChangesTheValues() {
        assertHas(
                server.api("analysis?opener=O&moves=&variant=vanishing"),
                "next: {mark: 'O', cells: {'1': 'win', '4': 'draw'}}");
    }

    @Test
    void ultimateIsReplayedAndNotJudged() {
        JsonNode analysis = server.api("analysis?variant=ultimate&opener=O&moves=1,9,2,18,0");

        assertHas(analysis, """
                next: null, moves: [{mark: 'O', cell: 1}, {mark: 'X', cell: 9}, {mark: 'O', cell: 2},
                                    {mark: 'X', cell: 18}, {mark: 'O', cell: 0}]""");
        assertThat(analysis.get("positions")).hasSize(6);
        assertHas(analysis.at("/positions/4"), "boards: '.........', toMove: 'O', legal: [0, 3, 4, 5, 6, 7, 8]");
        assertHas(analysis.at("/positions/5"), "boards: 'O........', toMove: 'X', result: null, next: null");
        assertThat(analysis.at("/positions/5/board").asText()).startsWith("OOO......X........X.");
    }

    @Test
    void fourInARowHasNullForWhatIsNotProven() {
        JsonNode analysis = server.api("analysis?variant=fourInARow&moves=38,31,39,32,37");

        assertHas(analysis.at("/moves/0"), "mark: 'X', cell: 38, before: null, after: null, best: [], note: null");
        assertHas(analysis.at("/moves/3"), "after: 'loss', note: 'allowed_fork'");
        assertHas(analysis.at("/moves/4"), "before: 'win', after: 'win', note: 'fork'");
        assertHas(analysis.at("/positions/0"), "width: 7, next: {cells: {'35': null}, hint: {cell: 38, note: null}}");
        assertHas(analysis.get("next"), "mark: 'O', cells: {'36': 'loss', '40': 'loss'}, hint: {note: 'block'}");
        assertThat(analysis.at("/next/cells")).hasSize(7);
    }

    @Test
    void fiveInARowHasNotesButNoValues() {
        JsonNode analysis = server.api("analysis?variant=fiveInARow&moves=0,15,1,16,2,17,3,100");

        assertHas(analysis.at("/moves/7"), "cell: 100, before: null, after: null, best: [4], note: 'missed_block'");
        assertHas(analysis.at("/positions/8"), "width: 15, toMove: 'X', next: null");
        assertHas(analysis, "next: null");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            variant=classic&moves=0,1,4            | 2 | 1 | 2
            variant=classic&moves=0,1,4            | 3 | 0 | 1
            variant=classic&moves=0,3,1,4,2        | 5 | 0 | 0
            variant=vanishing&moves=0,1,4          | 1 | 2 | 3
            variant=ultimate&moves=40,36           | 1 | 0 | 0
            variant=fiveInARow&moves=0,1,2         | 1 | 2 | 0
            variant=fourInARow&moves=38,31,39,32,37,36,40 | 5 | 2 | 2
            variant=fourInARow&moves=38,31,39,32,37,36,40 | 7 | 0 | 0
            """)
    void onlyTheMovesFromAnIndexOnAreJudged(String query, int from, int judged, int advised) {
        JsonNode analysis = server.api("analysis?" + query + "&from=" + from);

        for (int index = 0; index < from; index++) {
            assertThat(analysis.get("moves").get(index).fieldNames())
                    .toIterable()
                    .containsExactly("mark", "cell");
            assertHas(analysis.get("positions").get(index), "next: null");
        }
        assertThat(analysis.get("moves").findValues("best")).hasSize(judged);
        assertThat(analysis.get("positions").findValues("hint")).hasSize(advised);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            moves=4,4               | move 2 (cell 4) is taken
            moves=0,3,1,4,2,5       | move 6 (cell 5) comes after the end
            moves=0,9               | move 2 must be a cell
            moves=0,,1              | move 2 must be a cell
            variant=ultimate&moves=40,0  | move 2 (cell 0) must be on board 4
            variant=ultimate&moves=40,81 | move 2 must be a cell from 0 to 80
            moves=0,1&from=3        | from must be a whole number from 0 to 2
            moves=0,1&from=-1       | from must be a whole number from 0 to 2
            moves=0,1&from=         | from must be a whole number from 0 to 2
            from=99999999999        | from must be a whole number from 0 to 0
            variant=fourInARow&moves=3   | move 1 (cell 3) is not the lowest empty cell
            opener=Z                | opener must be one of X, O
            variant=cubic           | variant must be one of
            """)
    void anIllegalSequenceIsA400ThatNamesTheMove(String query, String detail) {
        HttpResponse<String> reply = server.get("/api/v1/analysis?" + query);

        assertThat(reply.statusCode()).isEqualTo(400);
        assertThat(json(reply.body()).get("detail").asText()).contains(detail);
    }
}
