package noughts.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import noughts.engine.games.Game;
import org.jspecify.annotations.Nullable;

/** The coach of a solved game, in which every value is a look-up. */
final class SolvedCoach {
    private SolvedCoach() {}

    static Judgement judge(Round round, int cell) {
        var tactics = new Tactics(round);
        Value before = tactics.value();
        Value after = tactics.valueOf(cell);
        return new Judgement(
                round.mover(), cell, before, after, tactics.movesWorth(before), note(round, cell, before, after));
    }

    static Prospects prospects(Round round) {
        var tactics = new Tactics(round);
        var values = new ArrayList<@Nullable Value>();
        for (int cell : round.legalMoves()) {
            values.add(tactics.valueOf(cell));
        }
        Judgement hint = tactics.strongest().stream()
                .map(cell -> judge(round, cell))
                .min(Comparator.comparing(Judgement::note, Comparator.nullsLast(Comparator.naturalOrder())))
                .orElseThrow();
        return new Prospects(values, hint);
    }

    private static @Nullable Note note(Round round, int cell, Value before, Value after) {
        var threats = new Threats(round);
        Note forced = threats.noteOf(cell);
        if (forced != null) {
            return forced;
        }
        if (after == before) {
            return merit(threats, round.game(), cell, after);
        }
        if (after == Value.LOSS) {
            // Only two vanishing marks outlive the next move, and they share just one line.
            return round.game().vanishes() ? Note.ALLOWED_TRAP : Note.ALLOWED_FORK;
        }
        return threats.canFork() ? Note.MISSED_FORK : Note.MISSED_TRAP;
    }

    private static @Nullable Note merit(Threats threats, Game game, int cell, Value after) {
        if (after == Value.LOSS) {
            // Every move loses, so praise for the square would mislead.
            return null;
        }
        if (threats.forksAt(cell)) {
            return Note.FORK;
        }
        if (threats.facesFork()) {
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
