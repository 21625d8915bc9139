package noughts.engine;

/**
 * What the players of a match of any {@link Game} agreed on.
 *
 * @param bestOf the most rounds before any tiebreak, or 0 for open-ended play
 * @param game the game of those rounds
 * @param tiebreakPairs the most pairs of vanishing rounds that a level match goes on to, or 0 for no tiebreak
 */
public record GameFormat(int bestOf, Game game, int tiebreakPairs) {
    private static final int USUAL_TIEBREAK_PAIRS = 3;

    /** Refuses a negative length, and a tiebreak in anything but a classic match of a fixed length. */
    public GameFormat {
        if (tiebreakPairs < 0) {
            throw new IllegalArgumentException("tiebreakPairs must not be negative");
        }
        check(bestOf, game == Game.CLASSIC, tiebreakPairs > 0);
    }

    /** A format whose tiebreak, if it has one, is at most three pairs of rounds. */
    public GameFormat(int bestOf, Game game, boolean tiebreak) {
        this(bestOf, game, tiebreak ? USUAL_TIEBREAK_PAIRS : 0);
    }

    static void check(int bestOf, boolean classic, boolean tiebreak) {
        if (bestOf < 0) {
            throw new IllegalArgumentException("bestOf must not be negative");
        }
        if (tiebreak && (bestOf == 0 || !classic)) {
            throw new IllegalArgumentException("tiebreak needs a classic match of a fixed length");
        }
    }

    /** Whether a level match goes on to vanishing rounds. */
    public boolean tiebreak() {
        return tiebreakPairs > 0;
    }

    /** Whether play goes on for ever with a running score. */
    public boolean isOpenEnded() {
        return bestOf == 0;
    }

    Game gameOf(int roundNumber) {
        return tiebreak() && roundNumber > bestOf ? Game.VANISHING : game;
    }

    boolean isDecidedAt(Score score) {
        if (isOpenEnded()) {
            return false;
        }
        int lead = Math.abs(score.x() - score.o());
        int extra = score.rounds() - bestOf;
        if (extra < 0) {
            return lead > -extra;
        }
        // The opener has the advantage in a vanishing round, so a lead counts only when both have opened.
        return !tiebreak() || (extra % 2 == 0 && (lead > 0 || extra == 2 * tiebreakPairs));
    }
}
