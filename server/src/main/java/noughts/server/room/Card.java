package noughts.server.room;

import noughts.engine.Mark;
import org.jspecify.annotations.Nullable;

/**
 * A player's score card for the present event.
 *
 * @param openings how many more of their matches they have opened than not
 * @param waitingSince when they last came free
 * @param last their last finished match
 */
public record Card(
        int won,
        int drawn,
        int lost,
        int openings,
        long waitingSince,
        @Nullable Played last) {
    static Card blank(long now) {
        return new Card(0, 0, 0, 0, now, null);
    }

    public int points() {
        return 2 * won + drawn;
    }

    Card waitingFrom(long now) {
        return new Card(won, drawn, lost, openings, now, last);
    }

    Card seatedAs(Mark mark) {
        return new Card(won, drawn, lost, openings + (mark == Mark.X ? 1 : -1), waitingSince, last);
    }

    Card after(Played match, PlayerId holder, long now) {
        Verdict verdict = match.verdict();
        boolean win = holder.equals(verdict.winner());
        boolean draw = verdict.isDraw();
        boolean loss = !win && !draw && verdict.counts();
        return new Card(won + (win ? 1 : 0), drawn + (draw ? 1 : 0), lost + (loss ? 1 : 0), openings, now, match);
    }

    boolean lastMet(PlayerId opponent) {
        return last != null && last.pairing().seats(opponent);
    }
}
