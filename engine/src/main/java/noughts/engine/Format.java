package noughts.engine;

import noughts.engine.games.Game;

/**
 * What the players of a match agreed on.
 *
 * @param bestOf the most rounds before any tiebreak, or 0 for open-ended play
 * @param game the game of those rounds
 * @param tiebreakPairs the most pairs of vanishing rounds that a level match goes on to, or 0 for no tiebreak
 */
public record Format(int bestOf, Game game, int tiebreakPairs) {
    private static final int USUAL_TIEBREAK_PAIRS = 3;

    /** Refuses a negative number, and a tiebreak in anything but a classic match of a fixed length. */
    public Format {
        if (bestOf < 0 || tiebreakPairs < 0) {
            throw new IllegalArgumentException("bestOf and tiebreakPairs must not be negative");
        }
        if (tiebreakPairs > 0 && (bestOf == 0 || !allowsTiebreak(game))) {
            throw new IllegalArgumentException("tiebreak needs a classic match of a fixed length");
        }
    }

    /** A format whose tiebreak, if it has one, is at most three pairs of rounds. */
    public Format(int bestOf, Game game, boolean tiebreak) {
        this(bestOf, game, tiebreak ? USUAL_TIEBREAK_PAIRS : 0);
    }

    /** A classic match with no tiebreak. */
    public static Format classic(int bestOf) {
        return new Format(bestOf, Variant.CLASSIC, false);
    }

    /** Whether a level match of this game can go on to vanishing rounds. */
    public static boolean allowsTiebreak(Game game) {
        return game == Variant.CLASSIC;
    }

    /**
     * The game, as one of the engine's own.
     *
     * @throws ClassCastException for a game of your own
     */
    public Variant variant() {
        return (Variant) game;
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
        return tiebreak() && roundNumber > bestOf ? Variant.VANISHING : game;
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
