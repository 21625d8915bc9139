package noughts.engine;

/**
 * What the players of a match agreed on.
 *
 * @param bestOf the most rounds before any tiebreak, or 0 for open-ended play
 * @param variant the rules of those rounds
 * @param tiebreak whether a level match goes on to at most three pairs of vanishing rounds
 */
public record Format(int bestOf, Variant variant, boolean tiebreak) {
    private static final int TIEBREAK_PAIRS = 3;

    /** Refuses a negative length, and a tiebreak in open-ended or vanishing play. */
    public Format {
        if (bestOf < 0) {
            throw new IllegalArgumentException("bestOf must not be negative");
        }
        if (tiebreak && (bestOf == 0 || variant != Variant.CLASSIC)) {
            throw new IllegalArgumentException("tiebreak needs a classic match of a fixed length");
        }
    }

    /** A classic match with no tiebreak. */
    public static Format classic(int bestOf) {
        return new Format(bestOf, Variant.CLASSIC, false);
    }

    /** Whether play goes on for ever with a running score. */
    public boolean isOpenEnded() {
        return bestOf == 0;
    }

    Variant variantOf(int roundNumber) {
        return tiebreak && roundNumber > bestOf ? Variant.VANISHING : variant;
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
