package noughts.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import noughts.engine.ai.Solution;
import noughts.engine.games.Position;

/** What the player to move can see in a running round of a solved game, for the coach and the computer alike. */
final class Tactics {
    private final Round round;
    private final Position position;

    /** The solution's score for each legal cell, in rising order of cells. */
    private final Map<Integer, Integer> scores = new LinkedHashMap<>();

    Tactics(Round round) {
        if (!round.game().isSolved()) {
            throw new IllegalArgumentException(round.game() + " isn't solved, so its moves have only estimates");
        }
        this.round = round;
        position = round.runningPosition();
        Solution solution = Solution.of(round.game());
        for (int cell : position.legalMoves()) {
            scores.put(cell, solution.score(position, round.movesLeft(), cell));
        }
    }

    List<Integer> wins() {
        return winsIn(position);
    }

    /** The cells where the other player would win next, if the round lasts that long. */
    List<Integer> threats() {
        return round.movesLeft() < 2 ? List.of() : winsIn(passed(position));
    }

    /** Whether a move makes two threats without letting the other player win first. */
    boolean forksAt(int cell) {
        return round.movesLeft() >= 3 && isFork(position.play(cell));
    }

    boolean canFork() {
        return scores.keySet().stream().anyMatch(this::forksAt);
    }

    boolean facesFork() {
        Position others = passed(position);
        return round.movesLeft() >= 4
                && others.legalMoves().stream().map(others::play).anyMatch(Tactics::isFork);
    }

    Value value() {
        return Value.of(Collections.max(scores.values()));
    }

    Value valueOf(int cell) {
        return Value.of(Objects.requireNonNull(scores.get(cell)));
    }

    List<Integer> movesWorth(Value value) {
        return cellsWhere(score -> Value.of(score) == value);
    }

    /** The fastest wins, or else the draws, or else the slowest losses. */
    List<Integer> strongest() {
        int best = Collections.max(scores.values());
        return cellsWhere(score -> score == best);
    }

    /** The number of replies to this move that lose. */
    int losingReplies(int cell) {
        Round next = round.play(cell);
        return next.isOver() ? 0 : new Tactics(next).movesWorth(Value.LOSS).size();
    }

    private List<Integer> cellsWhere(IntPredicate isWanted) {
        var cells = new ArrayList<Integer>();
        scores.forEach((cell, score) -> {
            if (isWanted.test(score)) {
                cells.add(cell);
            }
        });
        return cells;
    }

    private static boolean isFork(Position after) {
        return after.lines().isEmpty()
                && winsIn(passed(after)).size() > 1
                && winsIn(after).isEmpty();
    }

    private static List<Integer> winsIn(Position position) {
        var wins = new ArrayList<Integer>();
        for (int cell : position.legalMoves()) {
            if (position.winsAt(cell)) {
                wins.add(cell);
            }
        }
        return wins;
    }

    private static Position passed(Position position) {
        return position.passed().orElseThrow();
    }
}
