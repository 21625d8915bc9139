package noughts.engine;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A series of rounds of any {@link Game}. The opener alternates every round, and goes on doing so in a rematch.
 *
 * @param format the length and rules
 * @param score the finished rounds, including {@code round} once it is over
 * @param round the round being played, or the last one
 * @param abandonedBy the player who lost the match by leaving, if one did
 */
public record GameMatch(
        GameFormat format,
        Score score,
        GameRound round,
        @Nullable Mark abandonedBy) {
    /** A match at the start of its first round. */
    public static GameMatch start(GameFormat format, Mark opener) {
        return new GameMatch(format, Score.ZERO, format.game().start(opener), null);
    }

    /**
     * Plays a move in the current round.
     *
     * @throws IllegalMoveException if the round doesn't allow it
     */
    public GameMatch play(int cell) {
        return with(round.play(cell));
    }

    /** Replaces the running round with another state of it, such as a resignation, and scores it if that is over. */
    public GameMatch with(GameRound changed) {
        if (round.isOver()) {
            throw new IllegalStateException("the round is over");
        }
        return new GameMatch(format, changed.result().map(score::plus).orElse(score), changed, null);
    }

    /** Starts the round after a finished one, in a match that isn't over. */
    public GameMatch nextRound() {
        if (!round.isOver() || isOver()) {
            throw new IllegalStateException("no round is due");
        }
        Game game = format.gameOf(score.rounds() + 1);
        return new GameMatch(format, score, game.start(round.opener().other()), null);
    }

    /** Starts a new match after a finished one. */
    public GameMatch rematch() {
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
    public GameMatch changeFormat(GameFormat next) {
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
    public GameMatch abandon(Mark leaver) {
        if (!canBeAbandoned()) {
            throw new IllegalStateException("nothing is at stake");
        }
        GameMatch left = round.isOver() ? this : with(round.forfeit(leaver, Result.Reason.ABANDONED));
        return format.isOpenEnded() ? left : new GameMatch(format, left.score, left.round, leaver);
    }

    /** Ends the match with no winner, whatever the score. The running round, or else the next, ends unscored. */
    public GameMatch callOff() {
        if (isOver()) {
            throw new IllegalStateException("the match is over");
        }
        GameRound unfinished = round.isOver() ? nextRound().round : round;
        return new GameMatch(format, score, unfinished.callOff(), null);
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
    public Optional<Match.Outcome> outcome() {
        if (abandonedBy != null) {
            return Optional.of(new Match.Outcome(abandonedBy.other(), true));
        }
        if (isCalledOff()) {
            return Optional.of(new Match.Outcome(null, true));
        }
        Mark leader = score.x() == score.o() ? null : score.x() > score.o() ? Mark.X : Mark.O;
        return isOver() ? Optional.of(new Match.Outcome(leader, false)) : Optional.empty();
    }
}
