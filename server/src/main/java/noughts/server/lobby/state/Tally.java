package noughts.server.lobby.state;

import noughts.engine.Mark;
import noughts.engine.Match;

/** How many of a lobby's matches each player has won, and how many ended level. */
public record Tally(int x, int o, int level) {
    public static final Tally ZERO = new Tally(0, 0, 0);

    /** Counts a match, unless it is still being played or was called off. */
    public Tally plus(Match match) {
        if (!match.isOver() || match.isCalledOff()) {
            return this;
        }
        Mark winner = match.outcome().orElseThrow().winner();
        return new Tally(
                winner == Mark.X ? x + 1 : x, winner == Mark.O ? o + 1 : o, winner == null ? level + 1 : level);
    }
}
