package noughts.server.protocol;

import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import noughts.engine.Puzzle;
import noughts.engine.Round;

/** Writes puzzles, for the API and for the browser's engine. */
public final class PuzzleJson {
    private PuzzleJson() {}

    public static byte[] daily(LocalDate date, List<Puzzle> puzzles) {
        return JsonWriter.of(json -> {
            json.put("date", date.toString());
            json.objects("puzzles", puzzles, PuzzleJson::puzzle);
        });
    }

    /** A day's puzzles for the page. */
    public static void puzzles(JsonSink out, List<Puzzle> puzzles) throws IOException {
        JsonWriter.write(out, json -> json.objects("puzzles", puzzles, PuzzleJson::withPosition));
    }

    /** What comes of a move, for the page. */
    public static void outcome(JsonSink out, Puzzle puzzle, Puzzle.Outcome outcome) throws IOException {
        JsonWriter.write(out, json -> outcome(json, puzzle, outcome));
    }

    /** The page doesn't know the rules, so it is given the position too. */
    private static void withPosition(JsonWriter json, Puzzle puzzle) throws IOException {
        puzzle(json, puzzle);
        json.object("position", () -> StateJson.board(json, puzzle.round()));
    }

    /** The steps are the player's move and the defence, if there is one. What is left to solve is the {@code rest}. */
    private static void outcome(JsonWriter json, Puzzle puzzle, Puzzle.Outcome outcome) throws IOException {
        List<Round> rounds = outcome.round().steps();
        json.put("isRight", !(outcome instanceof Puzzle.Refuted));
        json.objects("steps", rounds.subList(puzzle.round().moves().size() + 1, rounds.size()), (step, round) -> {
            step.put("cell", round.moves().get(round.moves().size() - 1));
            step.object("position", () -> StateJson.board(step, round));
        });
        json.objectOrNull(
                "rest", outcome instanceof Puzzle.Continued next ? next.rest() : null, PuzzleJson::withPosition);
    }

    private static void puzzle(JsonWriter json, Puzzle puzzle) throws IOException {
        json.put("variant", puzzle.round().variant());
        json.put("opener", puzzle.round().opener());
        json.cells("moves", puzzle.round().moves());
        json.put("winIn", puzzle.winIn());
        json.put("cell", puzzle.cell());
    }
}
