package noughts.engine;

import java.util.List;
import noughts.engine.ai.ForcedWin;
import noughts.engine.games.Position;
import org.jspecify.annotations.Nullable;

/** The wins, blocks and forks that the player to move can see in a running round, with no search. */
final class Threats {
    private final Position position;
    private final int movesLeft;
    private final List<Integer> wins;
    private final List<Integer> blocks;

    Threats(Round round) {
        position = round.runningPosition();
        movesLeft = round.movesLeft();
        wins = winsIn(position);
        blocks = movesLeft < 2
                ? List.of()
                : position.passed().map(Threats::winsIn).orElse(List.of());
    }

    List<Integer> wins() {
        return wins;
    }

    /**
     * The cells where the other player would win next, if the round lasts that long. There are none in Ultimate, whose
     * positions have no {@link Position#passed()}.
     */
    List<Integer> blocks() {
        return blocks;
    }

    /** The wins, or else the blocks. */
    List<Integer> forced() {
        return wins.isEmpty() ? blocks : wins;
    }

    /** Whether a move takes or misses a win, or else a block. It is null if there is neither. */
    @Nullable
    Note noteOf(int cell) {
        if (!wins.isEmpty()) {
            return wins.contains(cell) ? Note.WIN : Note.MISSED_WIN;
        }
        if (!blocks.isEmpty()) {
            return blocks.contains(cell) ? Note.BLOCK : Note.MISSED_BLOCK;
        }
        return null;
    }

    /** Whether a move makes two threats without letting the other player win first. */
    boolean forksAt(int cell) {
        return movesLeft >= 3 && isFork(position.play(cell));
    }

    boolean canFork() {
        return movesLeft >= 3 && hasFork(position);
    }

    boolean facesFork() {
        return movesLeft >= 4 && hasFork(passed(position));
    }

    /**
     * Whether a move lets the other player answer with a fork, though another move would have allowed neither a fork nor
     * a win.
     */
    boolean allowsNeedlessForkAt(int cell) {
        Position after = position.play(cell);
        return movesLeft >= 4
                && winsIn(after).isEmpty()
                && hasFork(after)
                && position.legalMoves().stream()
                        .map(position::play)
                        .anyMatch(other -> winsIn(other).isEmpty() && !hasFork(other));
    }

    private static boolean hasFork(Position position) {
        return position.legalMoves().stream().map(position::play).anyMatch(Threats::isFork);
    }

    private static boolean isFork(Position after) {
        return after.lines().isEmpty()
                && winsIn(passed(after)).size() > 1
                && winsIn(after).isEmpty();
    }

    private static List<Integer> winsIn(Position position) {
        return ForcedWin.firstMoves(position, 1);
    }

    private static Position passed(Position position) {
        return position.passed()
                .orElseThrow(() -> new IllegalStateException("a solved game's positions need passed()"));
    }
}
