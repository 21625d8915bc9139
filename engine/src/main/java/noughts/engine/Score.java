package noughts.engine;

/**
 * The finished rounds of a match.
 *
 * @param x rounds that X won
 * @param o rounds that O won
 * @param draws rounds that nobody won
 */
public record Score(int x, int o, int draws) {
    /** The score before the first round ends. */
    public static final Score ZERO = new Score(0, 0, 0);

    /** The number of finished rounds. */
    public int rounds() {
        return x + o + draws;
    }

    Score plus(Result result) {
        Mark winner = result.winner();
        return new Score(
                winner == Mark.X ? x + 1 : x, winner == Mark.O ? o + 1 : o, winner == null ? draws + 1 : draws);
    }
}
