package noughts.engine;

import noughts.engine.ai.Search;

/**
 * What a search makes of a position, in any game. Unless it is proven, it may be wrong.
 *
 * @param cell the move that did best
 * @param share what the player to move can expect from it, where a win is 1, a draw a half and a loss 0
 * @param proven whether perfect play is certain to get that share
 */
public record Estimate(int cell, double share, boolean proven) {
    private static final int SEED = 0x2545F491;

    /**
     * Searches a position. The same round and budget always give the same estimate.
     *
     * @param budget the positions to try in four and five in a row, and the playouts to run in any other game
     * @throws IllegalArgumentException unless the budget is at least 1
     * @throws IllegalStateException if the round is over
     */
    public static Estimate of(Round round, int budget) {
        if (budget < 1) {
            throw new IllegalArgumentException("budget must be at least 1, not " + budget);
        }
        Search.Outlook found = round.search(budget, SEED).outlook();
        return new Estimate(found.cell(), found.share(), found.proven());
    }

    /** In whole percent, since the code that prints a double would add much to the engine's size in a browser. */
    @Override
    public String toString() {
        return "cell " + cell + ", " + Math.round(100 * share) + "%" + (proven ? ", proven" : "");
    }
}
