package noughts.engine;

import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** What stands on the nine squares. */
public final class Board {
    private final int crosses;
    private final int noughts;

    Board(int crosses, int noughts) {
        this.crosses = crosses;
        this.noughts = noughts;
    }

    /** The mark on a cell from 0 to 8, if there is one. */
    public Optional<Mark> at(int cell) {
        if (Cells.has(crosses, Objects.checkIndex(cell, Cells.COUNT))) {
            return Optional.of(Mark.X);
        }
        return Cells.has(noughts, cell) ? Optional.of(Mark.O) : Optional.empty();
    }

    /** The empty cells in rising order. */
    public List<Integer> emptyCells() {
        return Cells.list(Cells.ALL & ~(crosses | noughts));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Board board && crosses == board.crosses && noughts == board.noughts;
    }

    @Override
    public int hashCode() {
        return crosses << Cells.COUNT | noughts;
    }

    /** Nine characters, each {@code X}, {@code O} or a dot, as in {@code XXXOO....}. */
    @Override
    public String toString() {
        var squares = new char[Cells.COUNT];
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            squares[cell] = Cells.has(crosses, cell) ? 'X' : Cells.has(noughts, cell) ? 'O' : '.';
        }
        return new String(squares);
    }
}
