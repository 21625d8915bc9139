package noughts.engine;

import static noughts.engine.SearchTree.DRAW;
import static noughts.engine.SearchTree.LOSS;
import static noughts.engine.SearchTree.ROOT;
import static noughts.engine.SearchTree.UNPROVEN;
import static noughts.engine.SearchTree.WIN;

/** One Monte Carlo tree search for a move, which also proves wins, draws and losses where it reaches the end. */
final class UltimateSearch {
    private static final int MOST_NODES = 1 << 17;
    private static final double EXPLORATION = 1.2;

    private final UltimatePosition start;
    private final int playouts;
    private final SearchTree tree;
    private final Dice dice;
    private final UltimatePlayout playout;

    private final UltimatePosition position = new UltimatePosition();
    private final UltimatePosition next = new UltimatePosition();
    private final int[] cells = new int[UltimatePosition.CELLS];

    UltimateSearch(UltimatePosition start, int playouts, int seed) {
        this.start = start;
        this.playouts = playouts;
        tree = new SearchTree(Math.min(MOST_NODES, 1 + UltimatePosition.CELLS + 4 * playouts));
        dice = new Dice(seed);
        playout = new UltimatePlayout(dice);
    }

    int bestCell() {
        position.setTo(start);
        expand(ROOT);
        for (int i = 0; i < playouts && tree.proof(ROOT) == UNPROVEN; i++) {
            position.setTo(start);
            explore(ROOT);
        }
        int best = tree.firstChild(ROOT);
        for (int child = best + 1; child < tree.endOfChildren(ROOT); child++) {
            if (merit(child) > merit(best)) {
                best = child;
            }
        }
        return tree.cell(best);
    }

    int playoutsRun() {
        return tree.visits(ROOT);
    }

    private int merit(int child) {
        return switch (tree.proof(child)) {
            case WIN -> Integer.MAX_VALUE;
            case LOSS -> Integer.MIN_VALUE + tree.visits(child);
            default -> tree.points(child);
        };
    }

    private int explore(int node) {
        if (tree.proof(node) == UNPROVEN && tree.isLeaf(node) && tree.visits(node) > 1) {
            expand(node);
        }
        int points;
        if (tree.proof(node) != UNPROVEN) {
            points = tree.proof(node);
        } else if (tree.isLeaf(node)) {
            points = playout.points(position);
        } else {
            int child = mostPromisingChild(node);
            position.play(tree.cell(child));
            points = WIN - explore(child);
            if (tree.proof(child) != UNPROVEN) {
                tree.proveFromChildren(node);
            }
        }
        tree.visit(node, points);
        return points;
    }

    private void expand(int node) {
        int count = position.legalCells(cells);
        if (!tree.hasRoomFor(count)) {
            return;
        }
        // In a random order, since ties go to the first.
        for (; count > 0; count--) {
            int drawn = dice.roll(count);
            int cell = cells[drawn];
            cells[drawn] = cells[count - 1];
            next.setTo(position);
            next.play(cell);
            tree.addChild(node, cell, next.isLost() ? WIN : next.isOver() ? DRAW : UNPROVEN);
        }
        tree.proveFromChildren(node);
    }

    private int mostPromisingChild(int node) {
        double logVisits = StrictMath.log(tree.visits(node) + 1);
        int best = -1;
        double bestPromise = -1;
        for (int child = tree.firstChild(node); child < tree.endOfChildren(node); child++) {
            if (tree.proof(child) == LOSS) {
                continue;
            }
            double visits = tree.visits(child);
            if (visits == 0) {
                return child;
            }
            double promise = tree.points(child) / visits + EXPLORATION * Math.sqrt(logVisits / visits);
            if (promise > bestPromise) {
                best = child;
                bestPromise = promise;
            }
        }
        return best;
    }
}
