package noughts.engine.ai;

import static noughts.engine.ai.FourInARowSolver.DRAW;
import static noughts.engine.ai.FourInARowSolver.WIN;

import java.util.List;
import noughts.engine.games.Position;

/**
 * Proves what it can about one game of four in a row, within a budget of nodes. It works backwards, since later positions
 * are cheaper and fill the table for earlier ones. Nothing depends on time, so a game always gets the same answer.
 */
public final class BackwardProof {
    /** With this many marks on the board a position is late, and all its moves get proven. */
    public static final int LATE = 14;

    /** Late positions may use this many nodes. docs/performance.md compares it with the most that they have needed. */
    private static final int MOST_NODES = 8_000_000;
    /** Earlier positions get what the late ones have left of this many. */
    private static final int USUAL_NODES = 2_000_000;
    /** For a first try at each early question, so that a hard one can't keep the easy ones from being asked. */
    private static final int QUICK_NODES = 4_000;
    /** 4 MB. */
    private static final int TABLE_ENTRIES = 1 << 19;

    private final FourInARowSolver solver = new FourInARowSolver(TABLE_ENTRIES);
    private final List<Choices> positions;
    private final List<Integer> played;

    private enum Goal {
        BEST_MOVE,
        EVERY_MOVE
    }

    /** Searches consecutive running positions, given the move that led from each one to the next. */
    public BackwardProof(List<Position> running, List<Integer> played) {
        positions =
                running.stream().map(position -> new Choices(position, solver)).toList();
        this.played = played;
        pass(LATE, Goal.EVERY_MOVE, MOST_NODES, MOST_NODES);
        pass(0, Goal.EVERY_MOVE, USUAL_NODES, QUICK_NODES);
        // The values of positions come first, because they show which move was the mistake.
        pass(0, Goal.BEST_MOVE, USUAL_NODES, USUAL_NODES);
        pass(0, Goal.EVERY_MOVE, USUAL_NODES, USUAL_NODES);
    }

    /** What was proven about each position. */
    public List<Choices> positions() {
        return positions;
    }

    /** How many boards it searched. */
    public long nodes() {
        return solver.nodes();
    }

    /** Goes back through the positions with at least so many marks, and searches until the total reaches the budget. */
    private void pass(int fewestMarks, Goal goal, int budget, int nodesForOneTest) {
        for (int index = positions.size() - 1; index >= 0 && positions.get(index).marks >= fewestMarks; index--) {
            Choices position = positions.get(index);
            int inherited = inherit(index);
            for (int target = WIN; target >= DRAW; target--) {
                for (Choice choice : position.all) {
                    boolean isWanted = goal == Goal.EVERY_MOVE || position.atLeast() < target;
                    if (isWanted && choice.cell != inherited && choice.isOpenAt(target)) {
                        int nodesLeft = Math.max(0, budget - (int) solver.nodes());
                        choice.test(target, solver, Math.min(nodesForOneTest, nodesLeft));
                    }
                }
            }
        }
    }

    /**
     * Gives the move that was played the bounds of the position that it led to, and returns its cell, or -1 for the last
     * position. That move is never searched by itself, so one move's value after is always the next one's value before.
     */
    private int inherit(int index) {
        if (index == positions.size() - 1) {
            return -1;
        }
        Choice move = positions.get(index).at(played.get(index));
        Choices next = positions.get(index + 1);
        move.atLeast = -next.atMost();
        move.atMost = -next.atLeast();
        return move.cell;
    }
}
