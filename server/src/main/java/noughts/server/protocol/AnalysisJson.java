package noughts.server.protocol;

import java.io.IOException;
import java.util.List;
import noughts.engine.Coach;
import noughts.engine.Judgement;
import noughts.engine.Round;
import noughts.engine.Value;

/**
 * Writes the analysis of a round. It includes every position, so that the page can show a review without knowing the
 * game's rules.
 */
final class AnalysisJson {
    private AnalysisJson() {}

    /**
     * For a game that isn't solved it writes only the moves and the positions, since judging them would need a search.
     */
    static void analysis(JsonWriter json, Round round) throws IOException {
        List<Round> positions = round.steps();
        if (round.game().isSolved()) {
            json.objects("moves", Coach.review(round), AnalysisJson::judgedMove);
        } else {
            json.objects("moves", positions.subList(0, round.moves().size()), (move, before) -> {
                move.put("mark", before.toMove().orElseThrow());
                move.put("cell", round.moves().get(before.moves().size()));
            });
        }
        next(json, round);
        json.objects("positions", positions, AnalysisJson::position);
    }

    private static void judgedMove(JsonWriter json, Judgement move) throws IOException {
        json.put("mark", move.mark());
        json.put("cell", move.cell());
        json.put("before", move.before());
        json.put("after", move.after());
        json.cells("best", move.best());
        json.put("note", move.note());
    }

    private static void position(JsonWriter json, Round round) throws IOException {
        StateJson.board(json, round);
        if (!round.game().isSolved()) {
            json.put("toMove", round.toMove().orElse(null));
        }
        next(json, round);
    }

    private static void next(JsonWriter json, Round round) throws IOException {
        json.objectOrNull("next", round.isOver() || !round.game().isSolved() ? null : round, AnalysisJson::advice);
    }

    private static void advice(JsonWriter json, Round round) throws IOException {
        Judgement hint = Coach.hint(round);
        json.put("mark", hint.mark());
        json.object("cells", () -> {
            List<Integer> legal = round.legalMoves();
            List<Value> values = Coach.values(round);
            for (int index = 0; index < legal.size(); index++) {
                json.put(legal.get(index).toString(), values.get(index));
            }
        });
        json.object("hint", () -> {
            json.put("cell", hint.cell());
            json.put("note", hint.note());
        });
    }
}
