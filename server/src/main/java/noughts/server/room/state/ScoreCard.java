package noughts.server.room.state;

import noughts.engine.Mark;
import noughts.engine.TacticCounts;
import org.jspecify.annotations.Nullable;

/**
 * A player's results in the current event.
 *
 * @param openings the number of matches that they played as X, minus the number as O
 * @param waitingSince when they last became free to play
 * @param last their last finished match
 */
public record ScoreCard(
        Performance performance,
        int openings,
        long waitingSince,
        @Nullable FinishedMatch last) {
    public static ScoreCard blank(long now) {
        return new ScoreCard(Performance.NONE, 0, now, null);
    }

    public int points() {
        return performance.points();
    }

    public int won() {
        return performance.won();
    }

    ScoreCard waitingFrom(long now) {
        return new ScoreCard(performance, openings, now, last);
    }

    public ScoreCard seatedAs(Mark mark) {
        return new ScoreCard(performance, openings + (mark == Mark.X ? 1 : -1), waitingSince, last);
    }

    public ScoreCard after(FinishedMatch match, PlayerId holder, TacticCounts tactics, long now) {
        return new ScoreCard(performance.after(match.result(), holder, tactics), openings, now, match);
    }

    public boolean lastMet(PlayerId opponent) {
        return last != null && last.pairing().hasPlayer(opponent);
    }
}
