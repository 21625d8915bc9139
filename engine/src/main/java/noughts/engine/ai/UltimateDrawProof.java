package noughts.engine.ai;

import noughts.engine.games.Nine;
import noughts.engine.games.UltimateBits;

/** Tries to prove that neither side can force a win, within so few positions that a caller needn't wait for it. */
final class UltimateDrawProof {
    private static final int MOST_POSITIONS = 5_000;

    private int positionsLeft = MOST_POSITIONS;

    /** Room for the legal cells at each depth. */
    private final int[][] cellsAtDepth = new int[UltimateBits.CELLS][UltimateBits.CELLS];

    private UltimateDrawProof() {}

    static boolean holds(UltimateBits position) {
        var proof = new UltimateDrawProof();
        return proof.canBeStopped(0, position, 0) && proof.canBeStopped(1, position, 0);
    }

    /** Whether it is certain that this side can be kept from winning. Running out of positions says no. */
    private boolean canBeStopped(int side, UltimateBits position, int depth) {
        if (!Nine.hasLine(position.boardsWon(side) | boardsWithinReach(side, position))) {
            return true;
        }
        if (position.isOver()) {
            return !Nine.hasLine(position.boardsWon(side));
        }
        // The side must be stopped after each of its own moves, but one reply that stops it is enough.
        boolean ownMove = position.mover() == side;
        int[] cells = cellsAtDepth[depth];
        int count = position.legalCells(cells);
        var next = new UltimateBits();
        for (int i = 0; i < count; i++) {
            if (positionsLeft == 0) {
                return false;
            }
            positionsLeft--;
            next.setTo(position);
            next.play(cells[i]);
            boolean stopped = canBeStopped(side, next, depth + 1);
            if (stopped != ownMove) {
                return stopped;
            }
        }
        return ownMove;
    }

    /** The boards in play on which a line is still free of the other side's marks. */
    private static int boardsWithinReach(int side, UltimateBits position) {
        int boards = 0;
        for (int board = 0; board < Nine.COUNT; board++) {
            if (Nine.hasLine(Nine.ALL & ~position.squares(side ^ 1, board))) {
                boards |= 1 << board;
            }
        }
        return boards & position.boardsInPlay();
    }
}
