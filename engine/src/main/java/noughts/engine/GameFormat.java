package noughts.engine;

/**
 * What the players of a match of any {@link Game} agreed on.
 *
 * @param bestOf the most rounds before any tiebreak, or 0 for open-ended play
 * @param game the game of those rounds
 * @param tiebreak whether a level match goes on to at most three pairs of vanishing rounds
 */
public record GameFormat(int bestOf, Game game, boolean tiebreak) {
    private static final int TIEBREAK_PAIRS = 3;

    /** Refuses a negative length, and a tiebreak in anything but a classic match of a fixed length. */
    public GameFormat {
        check(bestOf, game == Game.CLASSIC, tiebreak);
    }

    static void check(int bestOf, boolean classic, boolean tiebreak) {
        if (bestOf < 0) {
            throw new IllegalArgumentException("bestOf must not be negative");
        }
        if (tiebreak && (bestOf == 0 || !classic)) {
            throw new IllegalArgumentException("tiebreak needs a classic match of a fixed length");
        }
    }

    /** Whether play goes on for ever with a running score. */
    public boolean isOpenEnded() {
        return bestOf == 0;
    }

    Game gameOf(int roundNumber) {
        return tiebreak && roundNumber > bestOf ? Game.VANISHING : game;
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
        return !tiebreak || (extra % 2 == 0 && (lead > 0 || extra == 2 * TIEBREAK_PAIRS));
    }
}
