package noughts.engine;

/**
 * What the players of a match agreed on.
 *
 * @param bestOf the most rounds before any tiebreak, or 0 for open-ended play
 * @param variant the rules of those rounds
 * @param tiebreak whether a level match goes on to at most three pairs of vanishing rounds
 */
public record Format(int bestOf, Variant variant, boolean tiebreak) {
    /** Refuses a negative length, and a tiebreak in open-ended or vanishing play. */
    public Format {
        GameFormat.check(bestOf, variant == Variant.CLASSIC, tiebreak);
    }

    /** A classic match with no tiebreak. */
    public static Format classic(int bestOf) {
        return new Format(bestOf, Variant.CLASSIC, false);
    }

    /** Whether play goes on for ever with a running score. */
    public boolean isOpenEnded() {
        return bestOf == 0;
    }
}
