package noughts.server.lobby.state;

import java.util.Optional;
import noughts.engine.Format;
import noughts.engine.Mark;
import noughts.engine.Match;
import noughts.engine.Round;
import noughts.server.lobby.state.LobbyEntry.Scoresheet;

/**
 * A lobby's matches, of which only the latest is kept.
 *
 * @param number the match's number, from 1
 * @param rounds how many rounds have begun in all matches
 * @param given how many moves of this round were set up rather than played
 * @param takeBacks how often a move of this round was taken back
 * @param tally the finished matches, including this one once it is over
 */
public record Series(Match match, int number, long rounds, int given, int takeBacks, Tally tally) {
    public static Series from(Format format, Round start) {
        return new Series(
                Match.start(format, start.opener()).with(start),
                1,
                1,
                start.moves().size(),
                0,
                Tally.ZERO);
    }

    public Round round() {
        return match.round();
    }

    public Scoresheet scoresheet() {
        return new Scoresheet(rounds, number, match.roundNumber(), round(), given, takeBacks);
    }

    public Series with(Match changed) {
        return new Series(changed, number, rounds, given, takeBacks, match.isOver() ? tally : tally.plus(changed));
    }

    public Series with(Round changed) {
        return with(match.with(changed));
    }

    /** The next round, which after a finished match is the first of a rematch. */
    public Series next() {
        return match.isOver()
                ? nextMatch(match.format())
                : new Series(match.nextRound(), number, rounds + 1, 0, 0, tally);
    }

    /** The first round of a new match in this format. */
    public Series nextMatch(Format format) {
        return new Series(match.changeFormat(format), number + 1, rounds + 1, 0, 0, tally);
    }

    public Optional<Series> takeBack(Mark asker) {
        return round().takeBack(asker)
                .filter(earlier -> earlier.moves().size() >= given)
                .map(earlier -> new Series(match.with(earlier), number, rounds, given, takeBacks + 1, tally));
    }
}
