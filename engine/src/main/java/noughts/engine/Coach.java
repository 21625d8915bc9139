package noughts.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import noughts.engine.games.Game;
import org.jspecify.annotations.Nullable;

/**
 * Judges moves by perfect play, within a game's move limit. That takes a game which {@linkplain Game#isSolved() is
 * solved}, and any other gets an {@link IllegalArgumentException} and has an {@link Estimate} instead.
 */
public final class Coach {

    private Coach() {}

    /**
     * What the player to move gets with perfect play.
     *
     * @throws IllegalStateException if the round is over
     */
    public static Value value(Round round) {
        return new Tactics(round).value();
    }

    /**
     * What each of the round's legal moves, in their order, gets the player to move with perfect play after it.
     *
     * @throws IllegalStateException if the round is over
     */
    public static List<Value> values(Round round) {
        return round.legalMoves().stream().map(new Tactics(round)::valueOf).toList();
    }

    /**
     * Whether perfect play is known to draw from here, in any game. One that isn't solved says no unless a quick look
     * proves it.
     *
     * @throws IllegalStateException if the round is over
     */
    public static boolean isProvenDraw(Round round) {
        return round.game().isSolved()
                ? value(round) == Value.DRAW
                : round.search(0, 0).provesDraw();
    }

    /**
     * Judges a move that could be played next.
     *
     * @throws IllegalMoveException if it can't be
     */
    public static Judgement judge(Round round, int cell) {
        Round next = round.play(cell);
        var tactics = new Tactics(round);
        Value before = tactics.value();
        return new Judgement(
                round.mover(),
                cell,
                before,
                tactics.valueOf(cell),
                tactics.movesWorth(before),
                note(tactics, cell, next));
    }

    /** Judges every move of a round, in order. */
    public static List<Judgement> review(Round round) {
        var judgements = new ArrayList<Judgement>();
        List<Round> steps = round.steps();
        for (int cell : round.moves()) {
            judgements.add(judge(steps.get(judgements.size()), cell));
        }
        return List.copyOf(judgements);
    }

    /**
     * The strongest move, and among equals the one with the best reason to give.
     *
     * @throws IllegalStateException if the round is over
     */
    public static Judgement hint(Round round) {
        return new Tactics(round)
                .strongest().stream()
                        .map(cell -> judge(round, cell))
                        .min(Comparator.comparing(Judgement::note, Comparator.nullsLast(Comparator.naturalOrder())))
                        .orElseThrow();
    }

    private static @Nullable Note note(Tactics tactics, int cell, Round next) {
        if (!tactics.wins().isEmpty()) {
            return tactics.wins().contains(cell) ? Note.WIN : Note.MISSED_WIN;
        }
        if (!tactics.threats().isEmpty() && !tactics.threats().contains(cell)) {
            return Note.MISSED_BLOCK;
        }
        Value after = tactics.valueOf(cell);
        if (after == tactics.value()) {
            return merit(tactics, next.game(), cell, after);
        }
        if (after == Value.LOSS) {
            // Only two vanishing marks outlive the next move, and they share just one line.
            return next.game().vanishes() ? Note.ALLOWED_TRAP : Note.ALLOWED_FORK;
        }
        return tactics.canFork() ? Note.MISSED_FORK : Note.MISSED_TRAP;
    }

    private static @Nullable Note merit(Tactics tactics, Game game, int cell, Value after) {
        if (tactics.threats().contains(cell)) {
            return Note.BLOCK;
        }
        if (after == Value.LOSS) {
            // Every move loses, so praise for the square would mislead.
            return null;
        }
        if (tactics.forksAt(cell)) {
            return Note.FORK;
        }
        if (tactics.facesFork()) {
            return Note.BLOCKED_FORK;
        }
        int last = game.cells() - 1;
        int width = game.width().orElseThrow();
        if (2 * cell == last) {
            return Note.CENTRE;
        }
        if (List.of(0, width - 1, last - width + 1, last).contains(cell)) {
            return Note.CORNER;
        }
        return after == Value.WIN ? Note.TRAP : null;
    }
}
