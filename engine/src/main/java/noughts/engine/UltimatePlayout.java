package noughts.engine;

/** Plays a position out to its end, as a quick guess at who stands better. */
final class UltimatePlayout {
    private final Dice dice;
    private final int[] cells = new int[UltimatePosition.CELLS];

    UltimatePlayout(Dice dice) {
        this.dice = dice;
    }

    /** Plays on this very position, and gives the points of the side that moved last before: 2, 1 or 0. */
    int points(UltimatePosition position) {
        int mover = position.mover();
        while (!position.isOver()) {
            position.play(cells[dice.roll(position.legalCells(cells))]);
        }
        return !position.isLost() ? SearchTree.DRAW : position.mover() == mover ? SearchTree.WIN : SearchTree.LOSS;
    }
}
