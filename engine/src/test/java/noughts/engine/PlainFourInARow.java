package noughts.engine;

import java.util.HashMap;
import java.util.Map;
import noughts.engine.games.Position;

/** A plain search by the rules alone, which shares nothing with the solver. It is quick enough for a dozen empty cells. */
final class PlainFourInARow {
    private final Map<Position, Integer> scores = new HashMap<>();

    Value value(Round round) {
        return Value.of(score(round.runningPosition()));
    }

    Value valueOf(Round round, int cell) {
        return Value.of(-score(round.runningPosition().play(cell)));
    }

    private int score(Position position) {
        if (position.legalMoves().isEmpty()) {
            return position.lines().isEmpty() ? 0 : -1;
        }
        Integer known = scores.get(position);
        if (known != null) {
            return known;
        }
        int best = position.legalMoves().stream().anyMatch(position::winsAt) ? 1 : -1;
        for (int cell : position.legalMoves()) {
            if (best < 1) {
                best = Math.max(best, -score(position.play(cell)));
            }
        }
        scores.put(position, best);
        return best;
    }
}
