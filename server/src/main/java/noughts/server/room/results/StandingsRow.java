package noughts.server.room.results;

import noughts.server.room.state.Player;

/**
 * A player's row in the standings.
 *
 * @param rank from 1, and shared by those who are level; 0 for somebody who has no row
 */
public record StandingsRow(Player player, Status status, int rank) {
    public enum Status {
        WAITING,
        PLAYING,
        RESTING,
        /** Beaten in a knockout, or not in its draw. */
        OUT,
        LEFT,
        /** Among the winners of an event that has finished. */
        WINNER,
        /** The event has finished, and the player is not among its winners. */
        FINISHED
    }
}
