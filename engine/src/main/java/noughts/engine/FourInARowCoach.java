package noughts.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import noughts.engine.ai.BackwardProof;
import noughts.engine.ai.Choices;
import org.jspecify.annotations.Nullable;

/** The coach of one position of four in a row, which says only what has been proven about it. */
final class FourInARowCoach {
    private final Round round;
    private final Choices choices;
    private final Threats threats;

    private FourInARowCoach(Round round, Choices choices) {
        this.round = round;
        this.choices = choices;
        threats = new Threats(round);
    }

    /** {@code played} has the move that was made in each of the running rounds, except perhaps the last. */
    static Analysis analyse(List<Round> running, List<Integer> played, int from) {
        List<Choices> proven =
                new BackwardProof(running.stream().map(Round::runningPosition).toList(), played).positions();
        var moves = new ArrayList<Judgement>();
        var prospects = new ArrayList<Prospects>();
        for (int index = 0; index < running.size(); index++) {
            var coach = new FourInARowCoach(running.get(index), proven.get(index));
            prospects.add(coach.prospects());
            if (index < played.size()) {
                moves.add(coach.judge(played.get(index)));
            }
        }
        return new Analysis(from, moves, prospects);
    }

    private Prospects prospects() {
        var values = new ArrayList<@Nullable Value>();
        for (int cell : round.legalMoves()) {
            values.add(valueOf(choices.scoreOf(cell)));
        }
        List<Integer> forced = threats.forced();
        return new Prospects(values, judge(choices.strongestOf(forced.isEmpty() ? round.legalMoves() : forced)));
    }

    private Judgement judge(int cell) {
        Value before = valueOf(choices.score());
        Value after = valueOf(choices.scoreOf(cell));
        List<Integer> best = before == null
                ? threats.forced()
                : round.legalMoves().stream()
                        .filter(each -> valueOf(choices.scoreOf(each)) == before)
                        .toList();
        return new Judgement(round.mover(), cell, before, after, best, note(cell, before, after));
    }

    private @Nullable Note note(int cell, @Nullable Value before, @Nullable Value after) {
        Note forced = threats.noteOf(cell);
        if (forced != null) {
            return forced;
        }
        if (after == Value.WIN) {
            return threats.forksAt(cell) ? Note.FORK : Note.TRAP;
        }
        if (after == Value.DRAW && before == Value.WIN) {
            return threats.canFork() ? Note.MISSED_FORK : Note.MISSED_TRAP;
        }
        if (threats.allowsNeedlessForkAt(cell)) {
            return Note.ALLOWED_FORK;
        }
        return after == Value.LOSS && before != null && before != Value.LOSS ? Note.ALLOWED_TRAP : null;
    }

    private static @Nullable Value valueOf(OptionalInt score) {
        return score.isPresent() ? Value.of(score.getAsInt()) : null;
    }
}
