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

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            moves=4,4               | move 2 (cell 4) is taken
            moves=0,3,1,4,2,5       | move 6 (cell 5) comes after the end
            moves=0,9               | move 2 must be a cell
            moves=0,,1              | move 2 must be a cell
            variant=ultimate&moves=40,0  | move 2 (cell 0) must be on board 4
            variant=ultimate&moves=40,81 | move 2 must be a cell from 0 to 80
            opener=Z                | opener must be one of X, O
            variant=cubic           | variant must be one of
            """)
    void anIllegalSequenceIsA400ThatNamesTheMove(String query, String detail) {
        HttpResponse<String> reply = server.get("/api/v1/analysis?" + query);

        assertThat(reply.statusCode()).isEqualTo(400);
        assertThat(json(reply.body()).get("detail").asText()).contains(detail);
    }
}
