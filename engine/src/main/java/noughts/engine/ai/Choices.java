package noughts.engine.ai;

import static noughts.engine.ai.FourInARowSolver.LOSS;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import noughts.engine.games.Position;

/** What has been proven about the moves of one position of four in a row. A score is 1 to win, 0 to draw and -1 to lose. */
public final class Choices {
    final int marks;
    /** The most promising first. */
    final List<Choice> all = new ArrayList<>();

    Choices(Position position, FourInARowSolver solver) {
        SolverBoard board = SolverBoard.of(position);
        marks = board.marks();
        for (int cell : position.legalMoves()) {
            all.add(new Choice(board, cell, solver));
        }
        all.sort((one, other) -> other.promise - one.promise);
    }

    /** The mover's score with the best move, if it is proven. */
    public OptionalInt score() {
        return exactly(atLeast(), atMost());
    }

    /** The mover's score with this legal move, if it is proven. */
    public OptionalInt scoreOf(int cell) {
        Choice choice = at(cell);
        return exactly(choice.atLeast, choice.atMost);
    }

    /** Of these legal moves, the one with the best bounds. Then a quick win or a slow loss decides, and then promise. */
    public int strongestOf(List<Integer> cells) {
        Choice strongest = at(cells.get(0));
        for (int cell : cells) {
            if (at(cell).isStrongerThan(strongest)) {
                strongest = at(cell);
            }
        }
        return strongest.cell;
    }

    Choice at(int cell) {
        return all.stream().filter(choice -> choice.cell == cell).findFirst().orElseThrow();
    }

    int atLeast() {
        int best = LOSS;
        for (Choice choice : all) {
            best = Math.max(best, choice.atLeast);
        }
        return best;
    }

    int atMost() {
        int best = LOSS;
        for (Choice choice : all) {
            best = Math.max(best, choice.atMost);
        }
        return best;
    }

    private static OptionalInt exactly(int atLeast, int atMost) {
        return atLeast == atMost ? OptionalInt.of(atLeast) : OptionalInt.empty();
    }
}
