package noughts.engine.ai;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import noughts.engine.games.Position;

/**
 * A Monte Carlo tree search that needs only a game's legal moves. Each playout follows the most promising moves down
 * the tree, plays on at random from its edge, and credits the result to every move on the way.
 */
final class GeneralSearch implements Search {
    private static final double WIN = 1;
    private static final double DRAW = 0.5;
    private static final double LOSS = 0;

    /** How much a rarely tried move is favoured over one that has done well. */
    private static final double EXPLORATION = 0.7;

    /** A move in the tree. Its points are those of the player who makes it. */
    private static final class Node {
        final int cell;
        final List<Node> replies = new ArrayList<>();
        int visits;
        double points;

        Node(int cell) {
            this.cell = cell;
        }
    }

    private final Position start;
    private final int movesLeft;
    private final int playouts;
    private final Dice dice;

    GeneralSearch(Position start, int movesLeft, int playouts, int seed) {
        this.start = start;
        this.movesLeft = movesLeft;
        this.playouts = playouts;
        dice = new Dice(seed);
    }

    @Override
    public int bestCell() {
        List<Integer> legal = start.legalMoves();
        return legal.size() == 1 ? legal.get(0) : outlook().cell();
    }

    @Override
    public Outlook outlook() {
        var root = new Node(-1);
        for (int cell : start.legalMoves()) {
            if (start.winsAt(cell)) {
                return new Outlook(cell, WIN, true);
            }
        }
        // Even a search of a few playouts must not hand over a win.
        List<Integer> safe = start.legalMoves().stream()
                .filter(cell -> movesLeft == 1 || !ForcedWin.winsAtOnce(start.play(cell)))
                .toList();
        if (safe.isEmpty()) {
            return new Outlook(start.legalMoves().get(0), LOSS, true);
        }
        addReplies(root, safe);
        for (int playout = 0; playout < playouts; playout++) {
            visit(root, start, movesLeft);
        }
        Node best = Collections.max(root.replies, Comparator.comparingInt(node -> node.visits));
        return new Outlook(best.cell, best.points / best.visits, false);
    }

    /** Runs one playout through this node, and gives the points of the player who moved to it. */
    private double visit(Node node, Position position, int left) {
        if (node.replies.isEmpty() && node.visits > 0 && left > 0) {
            addReplies(node, position.legalMoves());
        }
        double points;
        if (node.replies.isEmpty()) {
            points = playOut(position, left);
        } else {
            Node reply = mostPromisingReply(node);
            points = WIN - visit(reply, position.play(reply.cell), left - 1);
        }
        node.visits++;
        node.points += points;
        return points;
    }

    /** In a random order, since ties go to the first. */
    private void addReplies(Node node, List<Integer> cells) {
        for (int cell : cells) {
            node.replies.add(dice.roll(node.replies.size() + 1), new Node(cell));
        }
    }

    /** The upper confidence bound of UCT. The number of bits stands in for a logarithm, and is the same everywhere. */
    private static Node mostPromisingReply(Node node) {
        double logVisits = Integer.SIZE - Integer.numberOfLeadingZeros(node.visits);
        return Collections.max(
                node.replies,
                Comparator.comparingDouble(reply -> reply.visits == 0
                        ? Double.MAX_VALUE
                        : reply.points / reply.visits + EXPLORATION * Math.sqrt(logVisits / reply.visits)));
    }

    /** Plays on at random, and gives the points of the player whose move had led here. */
    private double playOut(Position from, int left) {
        Position position = from;
        int played = 0;
        for (List<Integer> legal = from.legalMoves();
                !legal.isEmpty() && played < left;
                legal = position.legalMoves()) {
            position = position.play(legal.get(dice.roll(legal.size())));
            played++;
        }
        if (position.lines().isEmpty()) {
            return DRAW;
        }
        return played % 2 == 0 ? WIN : LOSS;
    }
}
