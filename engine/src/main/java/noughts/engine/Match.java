package noughts.engine;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A series of rounds of a solved {@link Variant}. The opener alternates every round, and goes on doing so in a rematch.
 * It is scored as a {@link GameMatch}, which holds any game.
 *
 * @param format the length and rules
 * @param score the finished rounds, including {@code round} once it is over
 * @param round the round being played, or the last one
 * @param abandonedBy the player who lost the match by leaving, if one did
 */
public record Match(
        Format format, Score score, Round round, @Nullable Mark abandonedBy) {
    /**
     * How a match ended.
     *
     * @param winner null for a level match
     * @param abandoned whether the loser left, or with no winner both, in which case the score doesn't decide
     */
    public record Outcome(@Nullable Mark winner, boolean abandoned) {}

    /** A match at the start of its first round. */
    public static Match start(Format format, Mark opener) {
        return new Match(format, Score.ZERO, Round.start(format.variant(), opener), null);
    }

    /**
     * Plays a move in the current round.
     *
     * @throws IllegalMoveException if the round doesn't allow it
     */
    public Match play(int cell) {
        return from(asGameMatch().play(cell));
    }

    /** Replaces the running round with another state of it, such as a resignation, and scores it if that is over. */
    public Match with(Round changed) {
        return from(asGameMatch().with(changed));
    }

    /** Starts the round after a finished one, in a match that isn't over. */
    public Match nextRound() {
        return from(asGameMatch().nextRound());
    }

    /** Starts a new match after a finished one. */
    public Match rematch() {
        return from(asGameMatch().rematch());
    }

    /** A player leaves, and loses the running round, if any, and the match, unless play is open-ended. */
    public Match abandon(Mark leaver) {
        return from(asGameMatch().abandon(leaver));
    }

    /** Whether a player who left now would lose anything. */
    public boolean canBeAbandoned() {
        return asGameMatch().canBeAbandoned();
    }

    /** The number of {@link #round()}, from 1. */
    public int roundNumber() {
        return asGameMatch().roundNumber();
    }

    /** Whether the match has an outcome. */
    public boolean isOver() {
        return asGameMatch().isOver();
    }

    /** How the match ended, once it has. */
    public Optional<Outcome> outcome() {
        return asGameMatch().outcome();
    }

    private GameMatch asGameMatch() {
        var general = new GameFormat(format.bestOf(), Game.of(format.variant()), format.tiebreak());
        return new GameMatch(general, score, round, abandonedBy);
    }

    private Match from(GameMatch changed) {
        return new Match(format, changed.score(), changed.round().solved().orElseThrow(), changed.abandonedBy());
    }
}
