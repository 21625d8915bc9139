package noughts.engine.ai;

import java.util.List;
import java.util.random.RandomGenerator;
import noughts.engine.games.InARow;
import noughts.engine.games.Position;

/** A move that is made without a search, and the checks for what it overlooks. */
public final class CasualMove {
    private CasualMove() {}

    /** A random legal cell. On a grid without gravity it is beside a mark, or else the centre. */
    public static int pick(Position position, RandomGenerator random) {
        List<Integer> cells = position.legalMoves();
        if (position instanceof InARow.Grid grid && !grid.game().gravity()) {
            cells = cells.stream().filter(cell -> isBesideMark(grid, cell)).toList();
            if (cells.isEmpty()) {
                return grid.game().rows() / 2 * grid.game().columns()
                        + grid.game().columns() / 2;
            }
        }
        return cells.get(random.nextInt(cells.size()));
    }

    /** Whether the mover could win instead, or the other player can win after it. */
    public static boolean overlooksWin(Position position, int cell) {
        return ForcedWin.winsAtOnce(position) || ForcedWin.winsAtOnce(position.play(cell));
    }

    /** On a grid, whether the mover could make two threats at once instead, or the other player can after it. */
    public static boolean overlooksFork(Position position, int cell) {
        if (!(position instanceof InARow.Grid grid)) {
            return false;
        }
        var board = new WindowBoard(grid);
        boolean hasFork = board.fork(board.mover()) >= 0;
        board.play(cell);
        return hasFork || board.fork(board.mover()) >= 0;
    }

    private static boolean isBesideMark(InARow.Grid grid, int cell) {
        int columns = grid.game().columns();
        int lastRow = Math.min(cell / columns + 1, grid.game().rows() - 1);
        int lastColumn = Math.min(cell % columns + 1, columns - 1);
        for (int row = Math.max(cell / columns - 1, 0); row <= lastRow; row++) {
            for (int column = Math.max(cell % columns - 1, 0); column <= lastColumn; column++) {
                if (grid.marks().charAt(row * columns + column) != Position.EMPTY) {
                    return true;
                }
            }
        }
        return false;
    }
}
