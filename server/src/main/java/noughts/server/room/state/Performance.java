package noughts.server.room.state;

import noughts.engine.TacticCounts;

/**
 * What a player has achieved in one event.
 *
 * @param lostByAbsence how many of the lost matches they didn't come to, or left
 */
public record Performance(
        int won, int drawn, int lost, int lostOnTime, int lostByAbsence, int lostByLot, TacticCounts tactics) {
    static final Performance NONE = new Performance(0, 0, 0, 0, 0, 0, TacticCounts.NONE);

    public int points() {
        return 2 * won + drawn;
    }

    Performance after(MatchResult result, PlayerId player, TacticCounts inMatch) {
        boolean win = player.equals(result.winner());
        boolean loss = !win && !result.isDraw() && result.counts();
        boolean wasAbsent =
                result.reason() == MatchResult.Reason.NO_SHOW || result.reason() == MatchResult.Reason.ABANDONED;
        return new Performance(
                won + oneIf(win),
                drawn + oneIf(result.isDraw()),
                lost + oneIf(loss),
                lostOnTime + oneIf(loss && result.onTime()),
                lostByAbsence + oneIf(loss && wasAbsent),
                lostByLot + oneIf(loss && result.reason() == MatchResult.Reason.LOT),
                tactics.plus(inMatch));
    }

    private static int oneIf(boolean condition) {
        return condition ? 1 : 0;
    }
}
