package noughts.engine;

import java.util.Optional;
import noughts.engine.games.Game;
import org.jspecify.annotations.Nullable;

/**
 * A series of rounds of any game. The opener alternates every round, and goes on doing so in a rematch.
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
        return new Match(format, Score.ZERO, Round.start(format.game(), opener), null);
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
        Game game = format.gameOf(score.rounds() + 1);
        return new Match(format, score, Round.start(game, round.opener().other()), null);
    }

    /** Starts a new match after a finished one. */
    public Match rematch() {
        if (!isOver()) {
            throw new IllegalStateException("the match isn't over");
        }
        return changeFormat(format);
    }

    /**
     * Starts a new match under this format, from no score. The player who didn't open the last round opens.
     *
     * @throws IllegalStateException unless {@link #canChangeFormat()}
     */
    public Match changeFormat(Format next) {
        if (!canChangeFormat()) {
            throw new IllegalStateException("the match is still being played");
        }
        return start(next, round.opener().other());
    }

    /** Whether nothing is at stake: the match is over, or open-ended play is between rounds. */
    public boolean canChangeFormat() {
        return !canBeAbandoned();
    }

    /** A player leaves, and loses the running round, if any, and the match, unless play is open-ended. */
    public Match abandon(Mark leaver) {
        if (!canBeAbandoned()) {
            throw new IllegalStateException("nothing is at stake");
        }
        Match left = round.isOver() ? this : with(round.forfeit(leaver, Result.Reason.ABANDONED));
        return format.isOpenEnded() ? left : new Match(format, left.score, left.round, leaver);
    }

    /** Ends the match with no winner, whatever the score. The running round, or else the next, ends unscored. */
    public Match callOff() {
        if (isOver()) {
            throw new IllegalStateException("the match is over");
        }
        Round unfinished = round.isOver() ? nextRound().round : round;
        return new Match(format, score, unfinished.callOff(), null);
    }

    /** Whether it ended by {@link #callOff()}. */
    public boolean isCalledOff() {
        Result result = round.result().orElse(null);
        return result != null && result.winner() == null && result.reason() == Result.Reason.ABANDONED;
    }

    /** Whether a player who left now would lose anything. */
    public boolean canBeAbandoned() {
        return format.isOpenEnded() ? !round.isOver() : !isOver();
    }

    /** The number of {@link #round()}, from 1. */
    public int roundNumber() {
        return score.rounds() + (round.isOver() && !isCalledOff() ? 0 : 1);
    }

    /** Whether the match has an outcome. */
    public boolean isOver() {
        return abandonedBy != null || (round.isOver() && (format.isDecidedAt(score) || isCalledOff()));
    }

    /** How the match ended, once it has. */
    public Optional<Outcome> outcome() {
        if (abandonedBy != null) {
            return Optional.of(new Outcome(abandonedBy.other(), true));
        }
        if (isCalledOff()) {
            return Optional.of(new Outcome(null, true));
        }
        Mark leader = score.x() == score.o() ? null : score.x() > score.o() ? Mark.X : Mark.O;
        return isOver() ? Optional.of(new Outcome(leader, false)) : Optional.empty();
    }
}
