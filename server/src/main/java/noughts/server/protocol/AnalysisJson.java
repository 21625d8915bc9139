package noughts.server.protocol;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import noughts.engine.Analysis;
import noughts.engine.Coach;
import noughts.engine.Judgement;
import noughts.engine.Prospects;
import noughts.engine.Round;

/**
 * Writes the analysis of a round. It includes every position, so that the page can show a review without knowing the
 * game's rules.
 */
final class AnalysisJson {
    private AnalysisJson() {}

    static void analysis(JsonWriter json, AnalysisRequest request) throws IOException {
        Round round = request.round();
        Analysis analysis = Coach.judges(round.game())
                ? Coach.analyse(round, request.from())
                : new Analysis(request.from(), List.of(), List.of());
        List<Round> positions = round.steps();
        json.objects("moves", positions.subList(0, round.moves().size()), (move, before) -> {
            int index = before.moves().size();
            move.put("mark", before.toMove().orElseThrow());
            move.put("cell", round.moves().get(index));
            Optional<Judgement> judgement = analysis.moveAt(index);
            if (judgement.isPresent()) {
                judgement(move, judgement.get());
            }
        });
        next(json, round, analysis);
        json.objects("positions", positions, (each, position) -> position(each, position, analysis));
    }

    private static void judgement(JsonWriter json, Judgement move) throws IOException {
        json.put("before", move.before());
        json.put("after", move.after());
        json.cells("best", move.best());
        json.put("note", move.note());
    }

    private static void position(JsonWriter json, Round round, Analysis analysis) throws IOException {
        StateJson.board(json, round);
        if (!Coach.hasValues(round.game())) {
            json.put("toMove", round.toMove().orElse(null));
        }
        next(json, round, analysis);
    }

    private static void next(JsonWriter json, Round round, Analysis analysis) throws IOException {
        json.objectOrNull(
                "next",
                analysis.prospectsAt(round.moves().size()).orElse(null),
                (next, prospects) -> prospects(next, round.legalMoves(), prospects));
    }

    private static void prospects(JsonWriter json, List<Integer> legal, Prospects prospects) throws IOException {
        Judgement hint = prospects.hint();
        json.put("mark", hint.mark());
        json.object("cells", () -> {
            for (int index = 0; index < legal.size(); index++) {
                json.put(legal.get(index).toString(), prospects.values().get(index));
            }
        });
        json.object("hint", () -> {
            json.put("cell", hint.cell());
            json.put("note", hint.note());
        });
    }
}
