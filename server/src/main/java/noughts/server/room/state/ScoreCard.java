package noughts.server.room.state;

import noughts.engine.Mark;
import org.jspecify.annotations.Nullable;

/**
 * A player's results in the current event.
 *
 * @param openings the number of matches that they played as X, minus the number as O
 * @param waitingSince when they last became free to play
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
        MatchResult result = match.result();
        boolean win = holder.equals(result.winner());
        boolean draw = result.isDraw();
        boolean loss = !win && !draw && result.counts();
        return new ScoreCard(won + (win ? 1 : 0), drawn + (draw ? 1 : 0), lost + (loss ? 1 : 0), openings, now, match);
    }

    public boolean lastMet(PlayerId opponent) {
        return last != null && last.pairing().hasPlayer(opponent);
    }
}
