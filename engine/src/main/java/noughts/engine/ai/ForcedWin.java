package noughts.engine.ai;

import java.util.ArrayList;
import java.util.List;
import noughts.engine.games.Position;

/** An exhaustive search for wins within a few moves. Only the winner's own moves are counted. */
public final class ForcedWin {
    private ForcedWin() {}

    /** The fewest moves with which the player to move can force a win, or {@code most + 1} if it takes more. */
    public static int length(Position position, int most) {
        int moves = 1;
        while (moves <= most && !canWin(position, moves)) {
            moves++;
        }
        return moves;
    }

    /** The cells that start a forced win within so many moves, rising. */
    public static List<Integer> firstMoves(Position position, int moves) {
        var cells = new ArrayList<Integer>();
        for (int cell : position.legalMoves()) {
            if (position.winsAt(cell) || (moves > 1 && isLost(position.play(cell), moves - 1))) {
                cells.add(cell);
            }
        }
        return cells;
    }

    /** Whether the player to move can make a line at once. */
    static boolean winsAtOnce(Position position) {
        return canWin(position, 1);
    }

    private static boolean canWin(Position position, int moves) {
        List<Integer> legal = position.legalMoves();
        if (anyWins(position, legal)) {
            return true;
        }
        for (int index = 0; moves > 1 && index < legal.size(); index++) {
            if (isLost(position.play(legal.get(index)), moves - 1)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the other player wins within so many moves, whatever the player to move does. */
    private static boolean isLost(Position position, int moves) {
        List<Integer> legal = position.legalMoves();
        if (legal.isEmpty() || anyWins(position, legal)) {
            return false;
        }
        for (int cell : legal) {
            if (!canWin(position.play(cell), moves)) {
                return false;
            }
        }
        return true;
    }

    private static boolean anyWins(Position position, List<Integer> cells) {
        for (int cell : cells) {
            if (position.winsAt(cell)) {
                return true;
            }
        }
        return false;
    }
}
