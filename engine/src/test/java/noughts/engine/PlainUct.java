package noughts.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import noughts.engine.games.UltimateBits;

/**
 * The textbook search that Expert is measured against. It follows UCB1 with a constant of √2, adds one node for each
 * uniformly random playout, and plays the most visited move. It shares only the rules with the engine's search.
 */
record PlainUct(int playouts) implements Player {
    private static final class Node {
        final int cell;
        final List<Node> children = new ArrayList<>();
        int visits;

        /** For the player who moves to this node, with a draw as half a win. */
        double wins;

        Node(int cell) {
            this.cell = cell;
        }
    }

    @Override
    public int pick(Round round, RandomGenerator random) {
        var root = new Node(-1);
        var cells = new int[UltimateBits.CELLS];
        for (int i = 0; i < playouts; i++) {
            visit(root, RandomRounds.bits(round), cells, random);
        }
        return Collections.max(root.children, Comparator.comparingInt(child -> child.visits)).cell;
    }

    private static double visit(Node node, UltimateBits position, int[] cells, RandomGenerator random) {
        double won;
        if (node.visits == 0 || position.isOver()) {
            won = playOut(position, cells, random);
        } else {
            if (node.children.isEmpty()) {
                for (int count = position.legalCells(cells), i = 0; i < count; i++) {
                    node.children.add(random.nextInt(i + 1), new Node(cells[i]));
                }
            }
            Node child = byUpperBound(node);
            position.play(child.cell);
            won = 1 - visit(child, position, cells, random);
        }
        node.visits++;
        node.wins += won;
        return won;
    }

    private static Node byUpperBound(Node parent) {
        double logVisits = Math.log(parent.visits);
        Node best = null;
        double bestBound = -1;
        for (Node child : parent.children) {
            if (child.visits == 0) {
                return child;
            }
            double bound = child.wins / child.visits + Math.sqrt(2 * logVisits / child.visits);
            if (bound > bestBound) {
                best = child;
                bestBound = bound;
            }
        }
        return best;
    }

    private static double playOut(UltimateBits position, int[] cells, RandomGenerator random) {
        int mover = position.mover();
        while (!position.isOver()) {
            position.play(cells[random.nextInt(position.legalCells(cells))]);
        }
        return !position.isLost() ? 0.5 : position.mover() == mover ? 1 : 0;
    }
}
