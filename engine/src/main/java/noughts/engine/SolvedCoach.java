package noughts.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The coach of one position of a solved game, in which every value is a look-up. */
final class SolvedCoach {
    private final Round round;
    private final MoveValues values;
    private final Threats threats;

    SolvedCoach(Round round) {
        this.round = round;
        values = new MoveValues(round);
        threats = new Threats(round);
    }

    Judgement judge(int cell) {
        Value before = values.value();
        Value after = values.valueOf(cell);
        return new Judgement(round.mover(), cell, before, after, values.movesWorth(before), note(cell, before, after));
    }

    Prospects prospects() {
        var ofEachMove = new ArrayList<@Nullable Value>();
        for (int cell : round.legalMoves()) {
            ofEachMove.add(values.valueOf(cell));
        }
        Judgement hint = values.strongest().stream()
                .map(this::judge)
                .min(Comparator.comparing(Judgement::note, Comparator.nullsLast(Comparator.naturalOrder())))
                .orElseThrow();
        return new Prospects(ofEachMove, hint);
    }

    private @Nullable Note note(int cell, Value before, Value after) {
        Note forced = threats.noteOf(cell);
        if (forced != null) {
            return forced;
        }
        if (after == before) {
            return merit(cell, after);
        }
        if (after == Value.LOSS) {
            // Only two vanishing marks outlive the next move, and they share just one line.
            return round.game().vanishes() ? Note.ALLOWED_TRAP : Note.ALLOWED_FORK;
        }
        return threats.canFork() ? Note.MISSED_FORK : Note.MISSED_TRAP;
    }

    private @Nullable Note merit(int cell, Value after) {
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
        int last = round.game().cells() - 1;
        int width = round.game().width().orElseThrow();
        if (2 * cell == last) {
            return Note.CENTRE;
        }
        if (List.of(0, width - 1, last - width + 1, last).contains(cell)) {
            return Note.CORNER;
        }
        return after == Value.WIN ? Note.TRAP : null;
    }
}
