package noughts.engine;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A series of rounds. The opener alternates every round, and goes on doing so in a rematch.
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
     * @param abandoned whether the loser left, in which case the score doesn't decide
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
        return with(round.play(cell));
    }

    /** Replaces the running round with another state of it, such as a resignation, and scores it if that is over. */
    public Match with(Round changed) {
        if (round.isOver()) {
            throw new IllegalStateException("the round is over");
        }
        return new Match(format, changed.result().map(score::plus).orElse(score), changed, null);
    }

    /** Starts the round after a finished one, in a match that isn't over. */
    public Match nextRound() {
        if (!round.isOver() || isOver()) {
            throw new IllegalStateException("no round is due");
        }
        Variant variant = format.variantOf(score.rounds() + 1);
        return new Match(format, score, Round.start(variant, round.opener().other()), null);
    }

    /** Starts a new match after a finished one. */
    public Match rematch() {
        if (!isOver()) {
            throw new IllegalStateException("the match isn't over");
        }
        return start(format, round.opener().other());
    }

    /** A player leaves, and loses the running round, if any, and the match, unless play is open-ended. */
    public Match abandon(Mark leaver) {
        if (!canBeAbandoned()) {
            throw new IllegalStateException("nothing is at stake");
        }
        Match left = round.isOver() ? this : with(round.forfeit(leaver, Result.Reason.ABANDONED));
        return format.isOpenEnded() ? left : new Match(format, left.score, left.round, leaver);
    }

    /** Whether a player who left now would lose anything. */
    public boolean canBeAbandoned() {
        return format.isOpenEnded() ? !round.isOver() : !isOver();
    }

    /** The number of {@link #round()}, from 1. */
    public int roundNumber() {
        return score.rounds() + (round.isOver() ? 0 : 1);
    }

    /** Whether the match has an outcome. */
    public boolean isOver() {
        return abandonedBy != null || (round.isOver() && format.isDecidedAt(score));
    }

    /** How the match ended, once it has. */
    public Optional<Outcome> outcome() {
        if (abandonedBy != null) {
            return Optional.of(new Outcome(abandonedBy.other(), true));
        }
        Mark leader = score.x() == score.o() ? null : score.x() > score.o() ? Mark.X : Mark.O;
        return isOver() ? Optional.of(new Outcome(leader, false)) : Optional.empty();
    }
}
