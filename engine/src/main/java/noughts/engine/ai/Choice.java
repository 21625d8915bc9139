package noughts.engine.ai;

import static noughts.engine.ai.FourInARowSolver.LOSS;
import static noughts.engine.ai.FourInARowSolver.NO;
import static noughts.engine.ai.FourInARowSolver.WIN;
import static noughts.engine.ai.FourInARowSolver.YES;

/** A legal move of four in a row, with the bounds that have been proven on its score for the player who makes it. */
final class Choice {
    /** A line that can be forced with this many moves of one player is always found, outside any budget. */
    private static final int SHORT = 4;

    final int cell;
    final int promise;
    int atLeast = LOSS;
    int atMost = WIN;

    private final SolverBoard after = new SolverBoard();
    /** Positive for a short win and negative for a short loss, the sooner the larger. Otherwise it is 0. */
    private final int speed;

    Choice(SolverBoard before, int cell, FourInARowSolver solver) {
        this.cell = cell;
        int move = SolverBoard.moveAt(cell);
        after.setAfter(before, move);
        promise = after.promiseOf(move);
        speed = (before.winningMoves() & move) != 0 ? SHORT : findSpeed(solver);
        if (speed != 0) {
            atLeast = speed > 0 ? WIN : LOSS;
            atMost = atLeast;
        }
    }

    private int findSpeed(FourInARowSolver solver) {
        for (int moves = 1; moves <= SHORT; moves++) {
            if (solver.winsWithin(after, moves)) {
                return moves - SHORT - 1;
            }
            if (moves < SHORT && solver.losesWithin(after, moves)) {
                return SHORT - moves;
            }
        }
        return 0;
    }

    boolean isOpenAt(int target) {
        return atLeast < target && target <= atMost;
    }

    /** Searches whether the move gets at least this score, and narrows the bounds if it finds out. */
    void test(int target, FourInARowSolver solver, int mostNodes) {
        int answer = -solver.reaches(after, WIN - target, mostNodes);
        if (answer == YES) {
            atLeast = target;
        } else if (answer == NO) {
            atMost = target - 1;
        }
    }

    boolean isStrongerThan(Choice other) {
        if (atLeast != other.atLeast) {
            return atLeast > other.atLeast;
        }
        if (atMost != other.atMost) {
            return atMost > other.atMost;
        }
        return speed != other.speed ? speed > other.speed : promise > other.promise;
    }
}
