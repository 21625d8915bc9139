package noughts.engine.ai;

/**
 * What a search has learnt, in arrays of a fixed size. A node is an index and stands for a move, and its points and
 * proof are for the player who makes that move. A node's children lie side by side.
 */
final class SearchTree {
    static final int ROOT = 0;

    // A round's points, doubled so that a draw's are whole.
    static final int LOSS = 0;
    static final int DRAW = 1;
    static final int WIN = 2;
    static final int UNPROVEN = -1;

    private final byte[] cells;
    private final byte[] proofs;
    private final boolean[] drawsInHand;
    private final byte[] childCounts;
    private final int[] firstChildren;
    private final int[] visits;
    private final int[] points;
    private int size = 1;

    SearchTree(int capacity) {
        cells = new byte[capacity];
        proofs = new byte[capacity];
        drawsInHand = new boolean[capacity];
        childCounts = new byte[capacity];
        firstChildren = new int[capacity];
        visits = new int[capacity];
        points = new int[capacity];
        proofs[ROOT] = UNPROVEN;
    }

    boolean hasRoomFor(int nodes) {
        return size + nodes <= cells.length;
    }

    /** Adds a child, and gives it. All of a node's children must be added in a row. */
    int addChild(int parent, int cell, int proof) {
        if (childCounts[parent]++ == 0) {
            firstChildren[parent] = size;
        }
        cells[size] = (byte) cell;
        proofs[size] = (byte) proof;
        return size++;
    }

    void credit(int node, int moreVisits, int morePoints) {
        visits[node] += moreVisits;
        points[node] += morePoints;
    }

    /** Proves a node if its children allow: it loses if any reply wins, and is else known once all replies are. */
    void proveFromChildren(int node) {
        int best = LOSS;
        boolean allProven = true;
        for (int child = firstChild(node); child < endOfChildren(node); child++) {
            best = Math.max(best, proofs[child]);
            allProven &= proofs[child] != UNPROVEN;
        }
        drawsInHand[node] = best == DRAW;
        if (best == WIN || allProven) {
            proofs[node] = (byte) (WIN - best);
        }
    }

    /** Whether a child has done worse so far than another child's proven draw. */
    boolean trailsProvenDraw(int parent, int child) {
        return drawsInHand[parent] && points[child] < DRAW * visits[child];
    }

    boolean isLeaf(int node) {
        return childCounts[node] == 0;
    }

    int firstChild(int node) {
        return firstChildren[node];
    }

    int endOfChildren(int node) {
        return firstChildren[node] + childCounts[node];
    }

    int cell(int node) {
        return cells[node];
    }

    /** The points that the move is certain to get with perfect play, or {@link #UNPROVEN}. */
    int proof(int node) {
        return proofs[node];
    }

    int visits(int node) {
        return visits[node];
    }

    int points(int node) {
        return points[node];
    }
}
