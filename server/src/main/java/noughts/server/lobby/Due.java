package noughts.server.lobby;

import java.util.Set;
import noughts.engine.Mark;
import noughts.engine.Round;

/** What a lobby does next without being asked. It quotes its turn, so it takes effect once however often it fires. */
public sealed interface Due {
    long turn();

    /** It isn't fired itself: {@link Lobby#think} turns it into a move. */
    record BotToThink(long turn, Round position) implements Due {}

    record BotMove(long turn, Round position, int cell) implements Due {}

    /** Gives the player to move a full turn: when both players are first there, and after downtime. */
    record GiveFullTurn(long turn) implements Due {}

    record Timeout(long turn, long deadline) implements Due {}

    /** Closes the requests for seats whose owners are back. */
    record LapseRequests(long turn, Set<Mark> back) implements Due {}
}
