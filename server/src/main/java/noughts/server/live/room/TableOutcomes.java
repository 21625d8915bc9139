package noughts.server.live.room;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import noughts.engine.Mark;
import noughts.engine.Match;
import noughts.engine.Result;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.state.Arrangement;
import noughts.server.room.state.MatchResult;
import noughts.server.room.state.TableOutcome;

/** Reads from a table what its room must record. */
public final class TableOutcomes {
    private TableOutcomes() {}

    /** How a table ended, once it has. */
    public static Optional<TableOutcome> of(Lobby table) {
        Arrangement arrangement = requireNonNull(table.arrangement());
        Match match = requireNonNull(table.series()).match();
        return match.outcome()
                .map(end -> new TableOutcome(
                        table.code(),
                        end.winner(),
                        reason(end, arrangement),
                        arrangement.missing(),
                        wasLostOnTime(match, end),
                        arrangement.x(),
                        arrangement.o()));
    }

    private static boolean wasLostOnTime(Match match, Match.Outcome end) {
        return !end.abandoned()
                && match.round()
                        .result()
                        .filter(last -> last.reason() == Result.Reason.TIMEOUT && last.winner() == end.winner())
                        .isPresent();
    }

    private static MatchResult.Reason reason(Match.Outcome end, Arrangement arrangement) {
        if (!end.abandoned()) {
            return MatchResult.Reason.SCORE;
        }
        Mark winner = end.winner();
        if (winner == null) {
            return arrangement.missing().isEmpty() ? MatchResult.Reason.CANCELLED : MatchResult.Reason.NO_SHOW;
        }
        Mark loser = winner.other();
        boolean neverCame =
                arrangement.missing().contains(loser) && !arrangement.arrived().contains(loser);
        return neverCame ? MatchResult.Reason.NO_SHOW : MatchResult.Reason.ABANDONED;
    }
}
