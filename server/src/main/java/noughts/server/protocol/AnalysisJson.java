package noughts.server.protocol;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import noughts.engine.Coach;
import noughts.engine.GameRound;
import noughts.engine.Judgement;
import noughts.engine.Round;

/** The shape of an analysis. It holds every position on the way, so that a review needs no rules of its own. */
final class AnalysisJson {
    private AnalysisJson() {}

    /** A game without a coach gets the moves and the positions, and nothing that would take a search. */
    static void analysis(Json json, GameRound round) throws IOException {
        List<GameRound> positions = positionsOf(round);
        Round solved = round.solved().orElse(null);
        if (solved != null) {
            json.objects("moves", Coach.review(solved), AnalysisJson::judgedMove);
        } else {
            json.objects("moves", positions.subList(0, round.moves().size()), (move, before) -> {
                move.put("mark", before.toMove().orElseThrow());
                move.put("cell", round.moves().get(before.moves().size()));
            });
        }
        next(json, round);
        json.objects("positions", positions, AnalysisJson::position);
    }

    /** Before each move, and after the last. */
    private static List<GameRound> positionsOf(GameRound round) {
        var positions = new ArrayList<GameRound>(List.of(round.game().start(round.opener())));
        for (int cell : round.moves()) {
            positions.add(positions.get(positions.size() - 1).play(cell));
        }
        return positions;
    }

    private static void judgedMove(Json json, Judgement move) throws IOException {
        json.put("mark", move.mark());
        json.put("cell", move.cell());
        json.put("before", move.before());
        json.put("after", move.after());
        json.cells("best", move.best());
        json.put("note", move.note());
    }

    private static void position(Json json, GameRound round) throws IOException {
        StateJson.board(json, round);
        if (round.solved().isEmpty()) {
            json.put("toMove", round.toMove().orElse(null));
        }
        next(json, round);
    }

    private static void next(Json json, GameRound round) throws IOException {
        json.objectOrNull("next", round.isOver() ? null : round.solved().orElse(null), AnalysisJson::prospects);
    }

    private static void prospects(Json json, Round round) throws IOException {
        Judgement hint = Coach.hint(round);
        json.put("mark", hint.mark());
        json.object("cells", () -> {
            for (int cell : round.legalMoves()) {
                json.put(Integer.toString(cell), Coach.judge(round, cell).after());
            }
        });
        json.object("hint", () -> {
            json.put("cell", hint.cell());
            json.put("note", hint.note());
        });
    }
}
