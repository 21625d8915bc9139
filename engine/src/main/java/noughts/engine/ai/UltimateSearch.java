package noughts.engine.ai;

import static noughts.engine.ai.SearchTree.DRAW;
import static noughts.engine.ai.SearchTree.LOSS;
import static noughts.engine.ai.SearchTree.ROOT;
import static noughts.engine.ai.SearchTree.UNPROVEN;
import static noughts.engine.ai.SearchTree.WIN;

import noughts.engine.games.Nine;
import noughts.engine.games.UltimateBits;

/**
 * A Monte Carlo tree search on Ultimate's bitboards. Each playout follows the most promising moves down the tree, plays on at
 * random from its edge, and credits the result to every move on the way. Where the tree reaches the end of the round,
 * results are proven instead, and the proofs rise as far as they hold.
 */
final class UltimateSearch implements Search {
    /** At 16 bytes each, about 2 MB. A full tree stops growing, and the playouts go on from its edge. */
    private static final int MOST_NODES = 1 << 17;

    private static final int NODES_PER_PLAYOUT = 4;

    /** A new move counts as having had these visits, with the points of a {@link #firstGuess}. Real ones outweigh them. */
    private static final int GUESSED_VISITS = 4;

    /** Most moves get a playout or two and no more, so their replies would only take up room. */
    private static final int VISITS_BEFORE_REPLIES = GUESSED_VISITS + 2;

    /** How much a rarely tried move is favoured over one that has done well. */
    private static final float EXPLORATION = 0.55f;

    /** {@link #uncertainty} for the few visits that most nodes have, where a root and a division cost more than the rest. */
    private static final float[] UNCERTAINTIES = new float[1024];

    static {
        for (int visits = 1; visits < UNCERTAINTIES.length; visits++) {
            UNCERTAINTIES[visits] = (float) (1 / Math.sqrt(visits));
        }
    }

    private final UltimateBits start;
    private final int playouts;
    private final SearchTree tree;
    private final Dice dice;

    /** The position at the node being visited. */
    private final UltimateBits position = new UltimateBits();

    // Scratch space for adding replies.
    private final UltimateBits next = new UltimateBits();
    private final int[] cells = new int[UltimateBits.CELLS];

    /** Prepares a search of a position that isn't over. */
    UltimateSearch(UltimateBits start, int playouts, int seed) {
        this.start = start;
        this.playouts = playouts;
        tree = new SearchTree(Math.min(MOST_NODES, 1 + UltimateBits.CELLS + NODES_PER_PLAYOUT * playouts));
        dice = new Dice(seed);
    }

    @Override
    public int bestCell() {
        addRootReplies();
        if (tree.endOfChildren(ROOT) - tree.firstChild(ROOT) > 1) {
            search();
        }
        return tree.cell(bestChild());
    }

    @Override
    public Outlook outlook() {
        addRootReplies();
        search();
        int best = bestChild();
        boolean known = tree.proof(best) != UNPROVEN;
        double points = known ? tree.proof(best) : (double) tree.points(best) / tree.visits(best);
        return new Outlook(tree.cell(best), points / WIN, tree.proof(ROOT) != UNPROVEN);
    }

    @Override
    public boolean provesDraw() {
        return UltimateDrawProof.holds(start);
    }

    private void addRootReplies() {
        position.setTo(start);
        addReplies(ROOT);
    }

    private void search() {
        while (playoutsRun() < playouts && tree.proof(ROOT) == UNPROVEN) {
            position.setTo(start);
            visit(ROOT);
        }
    }

    private int bestChild() {
        int best = tree.firstChild(ROOT);
        for (int child = best + 1; child < tree.endOfChildren(ROOT); child++) {
            if (merit(child) > merit(best)) {
                best = child;
            }
        }
        return best;
    }

    int playoutsRun() {
        return tree.visits(ROOT);
    }

    private int merit(int child) {
        return switch (tree.proof(child)) {
            case WIN -> Integer.MAX_VALUE;
            case DRAW -> -1;
            // Of moves that all lose, the one that took longest to refute is the hardest for a person to refute too.
            case LOSS -> Integer.MIN_VALUE + tree.visits(child);
            // A total, since a high average from few visits may be luck.
            default -> tree.trailsProvenDraw(ROOT, child) ? -2 : tree.points(child);
        };
    }

    /** Runs one playout through this node, and gives the points of the side that moved to it. */
    private int visit(int node) {
        if (tree.isLeaf(node) && tree.proof(node) == UNPROVEN && tree.visits(node) >= VISITS_BEFORE_REPLIES) {
            addReplies(node);
        }
        int points;
        if (tree.proof(node) != UNPROVEN) {
            points = tree.proof(node);
        } else if (tree.isLeaf(node)) {
            points = UltimatePlayout.points(position, dice);
        } else {
            int child = mostPromisingChild(node);
            // A player with a proven draw wouldn't make a worse move, but only trying it can prove it better or worse.
            boolean settlesForDraw = tree.trailsProvenDraw(node, child);
            position.play(tree.cell(child));
            int childPoints = visit(child);
            points = settlesForDraw ? DRAW : WIN - childPoints;
            if (tree.proof(child) != UNPROVEN) {
                tree.proveFromChildren(node);
            }
        }
        tree.credit(node, 1, points);
        return points;
    }

    /** The upper confidence bound of UCT, among the unproven moves. An unproven node always has one. */
    private int mostPromisingChild(int node) {
        // The number of bits stands in for a logarithm, which is slower and needn't round alike on every machine.
        int logVisits = Integer.SIZE - Integer.numberOfLeadingZeros(tree.visits(node) + 1);
        float exploration = EXPLORATION * (float) Math.sqrt(logVisits);
        int best = -1;
        float bestPromise = -1;
        for (int child = tree.firstChild(node), end = tree.endOfChildren(node); child < end; child++) {
            float uncertainty = uncertainty(tree.visits(child));
            // The average points, plus exploration times uncertainty.
            float promise = (tree.points(child) * uncertainty + exploration) * uncertainty;
            if (promise > bestPromise && tree.proof(child) == UNPROVEN) {
                best = child;
                bestPromise = promise;
            }
        }
        return best;
    }

    /** One over the square root of the visits. */
    private static float uncertainty(int visits) {
        return visits < UNCERTAINTIES.length ? UNCERTAINTIES[visits] : (float) (1 / Math.sqrt(visits));
    }

    private void addReplies(int node) {
        int count = position.legalCells(cells);
        if (!tree.hasRoomFor(count)) {
            return;
        }
        // In a random order, since ties go to the first.
        for (int left = count; left > 0; left--) {
            int drawn = dice.roll(left);
            int cell = cells[drawn];
            cells[drawn] = cells[left - 1];
            next.setTo(position);
            next.play(cell);
            int child = tree.addChild(node, cell, proofAtSight(next));
            tree.credit(child, GUESSED_VISITS, firstGuess(cell, next));
        }
        tree.proveFromChildren(node);
    }

    private static int proofAtSight(UltimateBits after) {
        if (after.isOver()) {
            return after.isLost() ? WIN : DRAW;
        }
        return after.canWinAtOnce() ? LOSS : UNPROVEN;
    }

    /** A draw's points, with more for taking a small board and fewer for giving a free choice. */
    private static int firstGuess(int cell, UltimateBits after) {
        boolean takesBoard = Nine.has(after.boardsWon(after.mover() ^ 1), cell / Nine.COUNT);
        boolean freesChoice = !Nine.has(after.boardsInPlay(), cell % Nine.COUNT);
        return GUESSED_VISITS * DRAW + (takesBoard ? 3 : 0) - (freesChoice ? 3 : 0);
    }
}
