package noughts.engine;

import java.util.List;
import noughts.engine.games.Position;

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
        Position position = before.runningPosition();
        List<Integer> wins = winsIn(position);
        if (!wins.isEmpty()) {
            return wins.contains(cell) ? new TacticCounts(1, 0, 0, 0, 0) : new TacticCounts(0, 1, 0, 0, 0);
        }
        List<Integer> threats = before.movesLeft() < 2
                ? List.of()
                : position.passed().map(TacticCounts::winsIn).orElse(List.of());
        if (!threats.isEmpty()) {
            return threats.contains(cell) ? new TacticCounts(0, 0, 1, 0, 0) : new TacticCounts(0, 0, 0, 1, 0);
        }
        boolean allowsFork =
                before.game() == Variant.CLASSIC && Coach.judge(before, cell).note() == Note.ALLOWED_FORK;
        return allowsFork ? new TacticCounts(0, 0, 0, 0, 1) : NONE;
    }

    private static List<Integer> winsIn(Position position) {
        return position.legalMoves().stream().filter(position::winsAt).toList();
    }
}
