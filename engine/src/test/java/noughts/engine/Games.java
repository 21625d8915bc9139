package noughts.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import noughts.engine.games.Position;

/** Ways to build and walk rounds in tests. */
final class Games {
    private Games() {}

    /** A classic round that X opened, drawn as a board on which each square shows the number of its move. */
    static Round drawn(String picture) {
        String squares = picture.replaceAll("\\s", "");
        var moves = new ArrayList<Integer>();
        for (char number = '1'; squares.indexOf(number) >= 0; number++) {
            moves.add(squares.indexOf(number));
        }
        return Round.of(Variant.CLASSIC, Mark.X, moves);
    }

    static Round vanishing(Integer... moves) {
        return Round.of(Variant.VANISHING, Mark.X, List.of(moves));
    }

    /** One running round for each position and number of moves, following the moves that {@code choices} gives. */
    static List<Round> running(Round start, Function<Round, List<Integer>> choices, Consumer<Round> onEnd) {
        var all = new ArrayList<Round>();
        Collection<Round> layer = List.of(start);
        while (!layer.isEmpty()) {
            all.addAll(layer);
            var next = new LinkedHashMap<Position, Round>();
            for (Round round : layer) {
                for (int cell : choices.apply(round)) {
                    Round after = round.play(cell);
                    if (after.isOver()) {
                        onEnd.accept(after);
                    } else {
                        next.putIfAbsent(after.runningPosition(), after);
                    }
                }
            }
            layer = next.values();
        }
        return all;
    }

    static List<Round> running(Variant variant) {
        return running(Round.start(variant, Mark.X), Round::legalMoves, over -> {});
    }

    static List<Integer> mightPick(Level level, Round round) {
        double[] odds = level.odds(round);
        return IntStream.range(0, 9).filter(cell -> odds[cell] > 0).boxed().toList();
    }

    static Mark winner(Round round) {
        return round.result().orElseThrow().winner();
    }
}
