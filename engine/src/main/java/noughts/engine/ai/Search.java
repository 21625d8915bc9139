package noughts.engine.ai;

import noughts.engine.games.InARow;
import noughts.engine.games.Position;
import noughts.engine.games.Ultimate;

/** One search of a position that isn't over. Ask it one question, once. The same seed always gives the same answer. */
public interface Search {
    /**
     * What a search makes of its position.
     *
     * @param share what the mover can expect from the best cell, where a win is 1, a draw a half and a loss 0
     * @param proven whether perfect play is certain to get that share
     */
    record Outlook(int cell, double share, boolean proven) {}

    /** The game's own search if it has one, and otherwise the general one. */
    static Search of(Position position, int movesLeft, int budget, int seed) {
        if (position instanceof Ultimate.Boards boards) {
            return new UltimateSearch(boards.toBits(), budget, seed);
        }
        if (position instanceof InARow.Grid grid && InARowSearch.suits(grid, movesLeft)) {
            return new InARowSearch(grid, budget, seed);
        }
        return new GeneralSearch(position, movesLeft, budget, seed);
    }

    /** The move that did best. A forced move needs no search. */
    int bestCell();

    /** The best move and what it is worth, even if it is forced. */
    Outlook outlook();

    /** Whether a quick look proves that neither player can force a win. It has a small budget of its own. */
    default boolean provesDraw() {
        return false;
    }
}
