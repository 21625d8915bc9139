package noughts.engine;

import java.util.List;

/**
 * How a player dealt with wins and threats. A move that could have won at once counts as a win taken or missed, and as
 * nothing else. Otherwise, if the other player threatened to win at once, it counts as a block made or missed.
 *
 * @param forksAllowed the moves that the {@link Coach} notes as {@link Note#ALLOWED_FORK}
 */
public record TacticCounts(int winsTaken, int winsMissed, int blocksMade, int blocksMissed, int forksAllowed) {
    /** The counts of no moves. */
    public static final TacticCounts NONE = new TacticCounts(0, 0, 0, 0, 0);

    /** Counts one player's moves in a round of any game. It needs no search. */
    public static TacticCounts of(Round round, Mark player) {
        TacticCounts counts = NONE;
        List<Round> steps = round.steps();
        for (int index = 0; index < round.moves().size(); index++) {
            if (steps.get(index).mover() == player) {
                counts = counts.plus(ofMove(steps.get(index), round.moves().get(index)));
            }
        }
        return counts;
    }

    /** The sum of both. */
    public TacticCounts plus(TacticCounts other) {
        return new TacticCounts(
                winsTaken + other.winsTaken,
                winsMissed + other.winsMissed,
                blocksMade + other.blocksMade,
                blocksMissed + other.blocksMissed,
                forksAllowed + other.forksAllowed);
    }

    private static TacticCounts ofMove(Round before, int cell) {
        var threats = new Threats(before);
        Note forced = threats.noteOf(cell);
        boolean allowsFork = forced == null && allowsFork(before, threats, cell);
        return new TacticCounts(
                oneIf(forced == Note.WIN),
                oneIf(forced == Note.MISSED_WIN),
                oneIf(forced == Note.BLOCK),
                oneIf(forced == Note.MISSED_BLOCK),
                oneIf(allowsFork));
    }

    /** These are the two games in which the coach names forks. */
    private static boolean allowsFork(Round before, Threats threats, int cell) {
        if (before.game() == Variant.CLASSIC) {
            return Coach.judge(before, cell).note() == Note.ALLOWED_FORK;
        }
        return before.game() == Variant.FOUR_IN_A_ROW && threats.allowsNeedlessForkAt(cell);
    }

    private static int oneIf(boolean condition) {
        return condition ? 1 : 0;
    }
}
