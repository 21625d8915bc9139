package noughts.engine.ai;

/**
 * Looks for a win in which every move is a threat, on a board without gravity. In five in a row the threats are fours
 * and open threes. Every reply that could meet one is tried, so a win that it finds is certain.
 */
final class ThreatSearch {
    private static final int MOST_THREATS = 12;
    private static final int MOST_CANDIDATES = 16;

    private final WindowBoard board;
    private final int lastNode;

    private ThreatSearch(WindowBoard board, int nodes) {
        this.board = board;
        lastNode = board.nodes() + nodes;
    }

    /** The first move of the mover's shortest such win, or -1 if none is found within about so many nodes. */
    static int winningCell(WindowBoard board, int nodes) {
        var search = new ThreatSearch(board, nodes);
        int cell = -1;
        for (int threats = 0; threats <= MOST_THREATS && cell < 0; threats++) {
            cell = search.attack(threats);
        }
        return cell;
    }

    /** A move that wins with at most so many threats before a fork, or -1. */
    private int attack(int threats) {
        int attacker = board.mover();
        int win = board.win(attacker);
        if (win >= 0) {
            return win;
        }
        int block = board.win(board.waiting());
        if (block >= 0) {
            return hasNodesLeft() && winsAfter(block, threats) ? block : -1;
        }
        int fork = board.fork(attacker);
        if (fork >= 0 || threats == 0) {
            return fork;
        }
        for (int cell : board.cells(MOST_CANDIDATES, candidate -> mayThreaten(attacker, candidate))) {
            if (hasNodesLeft() && winsAfter(cell, threats - 1)) {
                return cell;
            }
        }
        return -1;
    }

    private boolean mayThreaten(int side, int cell) {
        return board.windowsLacking(side, 2, cell) > 0 || board.windowsLacking(side, 3, cell) > 1;
    }

    private boolean winsAfter(int cell, int threats) {
        board.play(cell);
        boolean wins = everyReplyLoses(threats);
        board.undo(cell);
        return wins;
    }

    private boolean everyReplyLoses(int threats) {
        if (board.win(board.mover()) >= 0) {
            return false;
        }
        int block = board.win(board.waiting());
        if (block >= 0) {
            return loses(block, threats);
        }
        if (board.fork(board.waiting()) < 0) {
            return false;
        }
        for (int reply : board.repliesToFork()) {
            if (!loses(reply, threats)) {
                return false;
            }
        }
        return true;
    }

    private boolean loses(int reply, int threats) {
        board.play(reply);
        boolean loses = attack(threats) >= 0;
        board.undo(reply);
        return loses;
    }

    private boolean hasNodesLeft() {
        return board.nodes() < lastNode;
    }
}
