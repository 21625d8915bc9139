package noughts.engine;

import java.util.List;
import noughts.engine.ai.ForcedWin;
import noughts.engine.ai.PuzzleMaker;
import noughts.engine.games.Position;

/**
 * A round in which the player to move can force a win.
 *
 * @param winIn how many moves of their own that takes against the best defence
 * @param cell a move that starts the win. In a day's puzzle it is the only one, but further on there may be others.
 */
public record Puzzle(Round round, int winIn, int cell) {
    /** The number of days that have puzzles, from 1 January 2026 to 31 December 2099. */
    public static final int DAYS = 27_028;

    /** What comes of a move in a puzzle. */
    public sealed interface Outcome {
        /** The round after the move, and after the defence if there is one. */
        Round round();
    }

    /** The move made a line. */
    public record Solved(Round round) implements Outcome {}

    /** The move still wins in time. The defence has answered, which leaves a puzzle that is one move shorter. */
    public record Continued(Puzzle rest) implements Outcome {
        @Override
        public Round round() {
            return rest.round;
        }
    }

    /** After the defence's answer there is no forced win in the moves that are left. There may be a slower one. */
    public record Refuted(Round round) implements Outcome {}

    /**
     * A day's puzzles of classic, vanishing and four in a row, in which X is to move. No puzzle of the last two comes
     * twice in 378 days, even turned or mirrored.
     *
     * @param day 0 for 1 January 2026, and less than {@link #DAYS}
     */
    public static List<Puzzle> ofDay(int day) {
        if (day < 0 || day >= DAYS) {
            throw new IllegalArgumentException("day must be from 0 to " + (DAYS - 1));
        }
        return List.of(
                after(Variant.CLASSIC, new PuzzleMaker(day).classic(Variant.CLASSIC)),
                after(Variant.VANISHING, new PuzzleMaker(day).vanishing(Variant.VANISHING)),
                after(Variant.FOUR_IN_A_ROW, new PuzzleMaker(day).fourInARow(Variant.FOUR_IN_A_ROW)));
    }

    private static Puzzle after(Variant variant, List<Integer> moves) {
        return of(Round.of(variant, moves.size() % 2 == 0 ? Mark.X : Mark.O, moves));
    }

    /**
     * The puzzle of finding this round's quickest win.
     *
     * @throws IllegalArgumentException if the player to move can't force a win within four moves
     * @throws IllegalStateException if the round is over
     */
    public static Puzzle of(Round round) {
        Position position = round.runningPosition();
        int most = Math.min(PuzzleMaker.LONGEST_WIN, (round.movesLeft() + 1) / 2);
        int winIn = ForcedWin.length(position, most);
        if (winIn > most) {
            throw new IllegalArgumentException("the player to move has no forced win within four moves");
        }
        return new Puzzle(round, winIn, ForcedWin.firstMoves(position, winIn).get(0));
    }

    /**
     * Plays a move, and the best defence to it.
     *
     * @throws IllegalMoveException if the move isn't legal
     */
    public Outcome play(int move) {
        Round played = round.play(move);
        if (played.isOver()) {
            return round.runningPosition().winsAt(move) ? new Solved(played) : new Refuted(played);
        }
        Round defended = played.play(bestDefence(played));
        boolean stillWins = !defended.isOver() && ForcedWin.length(defended.runningPosition(), winIn - 1) < winIn;
        return stillWins ? new Continued(of(defended)) : new Refuted(defended);
    }

    /** A move that wins, or else the one that holds out longest. Among equals it is a block, which looks like a defence. */
    private static int bestDefence(Round round) {
        var threats = new Threats(round);
        if (!threats.wins().isEmpty()) {
            return threats.wins().get(0);
        }
        int best = -1;
        int bestScore = -1;
        for (int cell : round.legalMoves()) {
            int length = ForcedWin.length(round.runningPosition().play(cell), PuzzleMaker.LONGEST_WIN);
            int score = 2 * length + (threats.blocks().contains(cell) ? 1 : 0);
            if (score > bestScore) {
                best = cell;
                bestScore = score;
            }
        }
        return best;
    }
}
