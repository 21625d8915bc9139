package noughts.engine;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import noughts.engine.games.Position;

/**
 * What stands on the board.
 *
 * @param text one character for each cell: {@code X}, {@code O} or a dot, as in {@code XXXOO....}
 */
public record Board(String text) {
    /** The mark on a cell, if there is one. */
    public Optional<Mark> at(int cell) {
        char content = text.charAt(cell);
        return content == Position.EMPTY ? Optional.empty() : Optional.of(content == Mark.X.letter() ? Mark.X : Mark.O);
    }

    /** The empty cells in rising order. */
    public List<Integer> emptyCells() {
        return IntStream.range(0, text.length())
                .filter(cell -> at(cell).isEmpty())
                .boxed()
                .toList();
    }

    @Override
    public String toString() {
        return text;
    }
}
