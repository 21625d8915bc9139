package noughts.server.room.state;

import noughts.engine.Mark;
import org.jspecify.annotations.Nullable;

/**
 * A player's score card for the present event.
 *
 * @param openings how many more of their matches they have opened than not
 * @param waitingSince when they last came free
 * @param last their last finished match
 */
public record ScoreCard(
        int won,
        int drawn,
        int lost,
        int openings,
        long waitingSince,
        @Nullable FinishedMatch last) {
    public static ScoreCard blank(long now) {
        return new ScoreCard(0, 0, 0, 0, now, null);
    }

    public int points() {
        return 2 * won + drawn;
    }

    ScoreCard waitingFrom(long now) {
        return new ScoreCard(won, drawn, lost, openings, now, last);
    }

    public ScoreCard seatedAs(Mark mark) {
        return new ScoreCard(won, drawn, lost, openings + (mark == Mark.X ? 1 : -1), waitingSince, last);
    }

    public ScoreCard after(FinishedMatch match, PlayerId holder, long now) {
        MatchResult verdict = match.verdict();
        boolean win = holder.equals(verdict.winner());
        boolean draw = verdict.isDraw();
        boolean loss = !win && !draw && verdict.counts();
        return new ScoreCard(won + (win ? 1 : 0), drawn + (draw ? 1 : 0), lost + (loss ? 1 : 0), openings, now, match);
    }

    public boolean lastMet(PlayerId opponent) {
        return last != null && last.pairing().seats(opponent);
    }
}
