package noughts.engine;

import java.util.List;
import noughts.engine.ai.Solution;
import noughts.engine.games.Position;

/** The value of each move in a running round of a solved game, for the coach and the computer alike. */
final class MoveValues {
    private final Round round;
    private final List<Integer> legal;

    /** The solution's score for each legal cell. */
    private final int[] scores;

    private int bestScore = Integer.MIN_VALUE;

    MoveValues(Round round) {
        if (!round.game().isSolved()) {
            throw new IllegalArgumentException(round.game() + " isn't solved, so its moves have only estimates");
        }
        this.round = round;
        Position position = round.runningPosition();
        Solution solution = Solution.of(round.game());
        legal = position.legalMoves();
        scores = new int[round.game().cells()];
        for (int cell : legal) {
            scores[cell] = solution.score(position, round.movesLeft(), cell);
            bestScore = Math.max(bestScore, scores[cell]);
        }
    }

    Value value() {
        return Value.of(bestScore);
    }

    Value valueOf(int cell) {
        return Value.of(scores[cell]);
    }

    List<Integer> movesWorth(Value value) {
        return legal.stream().filter(cell -> valueOf(cell) == value).toList();
    }

    /** The fastest wins, or else the draws, or else the slowest losses. */
    List<Integer> strongest() {
        return legal.stream().filter(cell -> scores[cell] == bestScore).toList();
    }

    /** The number of replies to this move that lose. */
    int losingReplies(int cell) {
        Round next = round.play(cell);
        return next.isOver() ? 0 : new MoveValues(next).movesWorth(Value.LOSS).size();
    }
}
