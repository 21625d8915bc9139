package noughts.engine.games;

import java.util.OptionalInt;

/** The rules of a game in which two players take turns to mark a cell, and whoever makes a line wins. */
public interface Game {
    /** The empty board. */
    Position start();

    /** The number of cells, which are counted from 0. */
    int cells();

    /** The number of columns, if the board is one grid. A cell is then {@code row * width + column}. */
    OptionalInt width();

    /** The number of moves after which a round without a line is drawn. */
    default int moveLimit() {
        return cells();
    }

    /** Whether marks leave the board. */
    default boolean vanishes() {
        return false;
    }

    /**
     * Whether it has so few positions that the engine solves them all when it is first asked. Those positions need
     * {@code equals} and {@link Position#passed()}.
     */
    default boolean isSolved() {
        return false;
    }
}
