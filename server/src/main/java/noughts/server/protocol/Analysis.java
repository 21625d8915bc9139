package noughts.server.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import noughts.engine.Coach;
import noughts.engine.Judgement;
import noughts.engine.Line;
import noughts.engine.Mark;
import noughts.engine.Note;
import noughts.engine.Result;
import noughts.engine.Round;
import noughts.engine.Value;
import org.jspecify.annotations.Nullable;

/** The shape of an analysis. It holds every position on the way, so that a review needs no rules of its own. */
record Analysis(List<JudgedMove> moves, @Nullable Prospects next, List<Position> positions) {
    static Analysis of(Round round) {
        List<Position> positions = IntStream.rangeClosed(0, round.moves().size())
                .mapToObj(played ->
                        Round.of(round.variant(), round.opener(), round.moves().subList(0, played)))
                .map(Position::of)
                .toList();
        return new Analysis(Coach.review(round).stream().map(JudgedMove::of).toList(), Prospects.of(round), positions);
    }

    record JudgedMove(
            Mark mark,
            int cell,
            Value before,
            Value after,
            List<Integer> best,
            @Nullable Note note) {
        static JudgedMove of(Judgement move) {
            return new JudgedMove(move.mark(), move.cell(), move.before(), move.after(), move.best(), move.note());
        }
    }

    record Hint(int cell, @Nullable Note note) {}

    record Prospects(Mark mark, Map<Integer, Value> cells, Hint hint) {
        static @Nullable Prospects of(Round round) {
            if (round.isOver()) {
                return null;
            }
            var cells = new TreeMap<Integer, Value>();
            round.legalMoves()
                    .forEach(cell -> cells.put(cell, Coach.judge(round, cell).after()));
            Judgement hint = Coach.hint(round);
            return new Prospects(hint.mark(), cells, new Hint(hint.cell(), hint.note()));
        }
    }

    record NextToVanish(
            @JsonProperty("X") @Nullable Integer x,
            @JsonProperty("O") @Nullable Integer o) {}

    record Ending(@Nullable Mark winner, Result.Reason reason, List<List<Integer>> lines) {
        static Ending of(Result result) {
            return new Ending(
                    result.winner(),
                    result.reason(),
                    result.lines().stream().map(Line::cells).toList());
        }
    }

    record Position(
            String board,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            NextToVanish nextToVanish,

            @Nullable Ending result,
            @Nullable Prospects next) {
        static Position of(Round round) {
            NextToVanish vanishing = round.variant().vanishes()
                    ? new NextToVanish(StateJson.nextToVanish(round, Mark.X), StateJson.nextToVanish(round, Mark.O))
                    : null;
            return new Position(
                    round.board().toString(),
                    vanishing,
                    round.result().map(Ending::of).orElse(null),
                    Prospects.of(round));
        }
    }
}
