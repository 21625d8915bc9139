package noughts.engine;

import java.util.List;

/** What the player to move can see in a running round, for the coach and the computer alike. */
record Tactics(Round round) {
    Tactics {
        if (round.isOver()) {
            throw new IllegalStateException("the round is over");
        }
    }

    List<Integer> wins() {
        return Cells.list(round.position().wins());
    }

    /** The cells where the other player would win next, if the round lasts that long. */
    List<Integer> threats() {
        return round.movesLeft() < 2
                ? List.of()
                : Cells.list(round.position().pass().wins());
    }

    List<Integer> forks() {
        return round.movesLeft() < 3 ? List.of() : Cells.list(round.position().forks());
    }

    boolean facesFork() {
        return round.movesLeft() >= 4 && round.position().pass().forks() != 0;
    }

    Value value() {
        return Value.of(bestScore());
    }

    Value valueOf(int cell) {
        return Value.of(Solution.score(round, cell));
    }

    List<Integer> movesWorth(Value value) {
        return round.legalMoves().stream()
                .filter(cell -> valueOf(cell) == value)
                .toList();
    }

    /** The fastest wins, or else the draws, or else the slowest losses. */
    List<Integer> strongest() {
        int best = bestScore();
        return round.legalMoves().stream()
                .filter(cell -> Solution.score(round, cell) == best)
                .toList();
    }

    /** The number of replies to this move that lose. */
    int pitfalls(int cell) {
        Round next = round.play(cell);
        return next.isOver() ? 0 : new Tactics(next).movesWorth(Value.LOSS).size();
    }

    private int bestScore() {
        return round.legalMoves().stream()
                .mapToInt(cell -> Solution.score(round, cell))
                .max()
                .orElseThrow();
    }
}
