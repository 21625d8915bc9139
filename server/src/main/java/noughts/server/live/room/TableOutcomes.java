package noughts.server.live.room;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import noughts.engine.Mark;
import noughts.engine.Match;
import noughts.server.lobby.Arrangement;
import noughts.server.lobby.Lobby;
import noughts.server.room.TableOutcome;
import noughts.server.room.Verdict;

/** Reads from a table what its room must record. */
public final class TableOutcomes {
    private TableOutcomes() {}

    /** How a table ended, once it has. */
    public static Optional<TableOutcome> of(Lobby table) {
        Arrangement arrangement = requireNonNull(table.arrangement());
        return requireNonNull(table.series())
                .match()
                .outcome()
                .map(end ->
                        new TableOutcome(table.code(), end.winner(), reason(end, arrangement), arrangement.missing()));
    }

    private static Verdict.Reason reason(Match.Outcome end, Arrangement arrangement) {
        if (!end.abandoned()) {
            return Verdict.Reason.SCORE;
        }
        Mark winner = end.winner();
        if (winner == null) {
            return arrangement.missing().isEmpty() ? Verdict.Reason.CANCELLED : Verdict.Reason.NO_SHOW;
        }
        Mark loser = winner.other();
        boolean neverCame =
                arrangement.missing().contains(loser) && !arrangement.come().contains(loser);
        return neverCame ? Verdict.Reason.NO_SHOW : Verdict.Reason.ABANDONED;
    }
}
