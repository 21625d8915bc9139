package noughts.server.protocol;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import noughts.engine.Coach;
import noughts.engine.Judgement;
import noughts.engine.Round;

/** The shape of an analysis. It holds every position on the way, so that a review needs no rules of its own. */
final class AnalysisJson {
    private AnalysisJson() {}

    static void analysis(Json json, Round round) throws IOException {
        List<Round> positions = IntStream.rangeClosed(0, round.moves().size())
                .mapToObj(played ->
                        Round.of(round.variant(), round.opener(), round.moves().subList(0, played)))
                .toList();
        json.objects("moves", Coach.review(round), AnalysisJson::move);
        next(json, round);
        json.objects("positions", positions, (fields, position) -> {
            StateJson.position(fields, position);
            next(fields, position);
        });
    }

    private static void move(Json json, Judgement move) throws IOException {
        json.put("mark", move.mark());
        json.put("cell", move.cell());
        json.put("before", move.before());
        json.put("after", move.after());
        json.cells("best", move.best());
        json.put("note", move.note());
    }

    private static void next(Json json, Round round) throws IOException {
        json.objectOrNull("next", round.isOver() ? null : Coach.hint(round), (next, hint) -> {
            next.put("mark", hint.mark());
            next.object("cells", () -> {
                for (int cell : round.legalMoves()) {
                    next.put(Integer.toString(cell), Coach.judge(round, cell).after());
                }
            });
            next.object("hint", () -> {
                next.put("cell", hint.cell());
                next.put("note", hint.note());
            });
        });
    }
}
