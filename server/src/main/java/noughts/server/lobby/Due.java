package noughts.server.lobby;

import java.util.Set;
import noughts.engine.Mark;

/** What a lobby does next without being asked. It quotes its turn, so it takes effect once however often it fires. */
public sealed interface Due {
    long turn();

    record BotMove(long turn) implements Due {}

    /** Gives the player to move a full turn: when both players are first there, and after downtime. */
    record WindClock(long turn) implements Due {}

    record Timeout(long turn, long deadline) implements Due {}

    /** Closes the requests for seats whose owners are back. */
    record LapseRequests(long turn, Set<Mark> back) implements Due {}
}
