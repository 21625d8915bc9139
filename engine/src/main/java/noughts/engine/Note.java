package noughts.engine;

/** The most telling thing about a move. */
public enum Note {
    /** It makes a line. */
    WIN,
    /** It takes a square where the other player would have won next. */
    BLOCK,
    /** It makes two threats, and the other player can't win first. */
    FORK,
    /** The other player had a fork to play, and now has none that works. */
    BLOCKED_FORK,
    /** It takes the centre, and keeps a win or a draw. */
    CENTRE,
    /** It takes a corner, and keeps a win or a draw. */
    CORNER,
    /** It keeps a forced win that is further off than a fork. */
    TRAP,
    /** Another square would have made a line. The round may still be won. */
    MISSED_WIN,
    /** It leaves the other player's threat open. */
    MISSED_BLOCK,
    /** It gives up a win that a fork would have made sure of. */
    MISSED_FORK,
    /** It gives up a forced win that was further off than a fork. */
    MISSED_TRAP,
    /** It lets the other player force a fork, now or after threats. In four in a row, only now. */
    ALLOWED_FORK,
    /** It lets the other player force a win in another way, in four in a row or among vanishing marks. */
    ALLOWED_TRAP
}
