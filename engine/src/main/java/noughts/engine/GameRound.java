package noughts.engine;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A round of any {@link Game}: all that a match needs of it. Every change gives a new round. */
public sealed interface GameRound permits Round, UltimateRound {
    /** The game that this is a round of. */
    Game game();

    /** The player who moves first. */
    Mark opener();

    /** The cells played, in order. */
    List<Integer> moves();

    /** The player to move, until the round is over. */
    Optional<Mark> toMove();

    /** The cells that can be played, in rising order; none once the round is over. */
    List<Integer> legalMoves();

    /**
     * Places the mark of the player to move.
     *
     * @throws IllegalMoveException if the cell isn't one of the {@link #legalMoves()}
     */
    GameRound play(int cell);

    /** The round just before this player's last move, if they have made one. */
    Optional<? extends GameRound> takeBack(Mark asker);

    /**
     * Ends a running round against a player.
     *
     * @param reason {@code RESIGN}, {@code TIMEOUT} or {@code ABANDONED}
     */
    GameRound forfeit(Mark loser, Result.Reason reason);

    /** Ends a running round as an agreed draw. */
    GameRound agreeDraw();

    /** Ends a running round that both players have left: {@code ABANDONED}, with no winner. */
    GameRound callOff();

    /** Whether the round has a result. */
    boolean isOver();

    /** How the round ended, once it has. */
    Optional<Result> result();

    /** One character for each cell, in order: {@code X}, {@code O} or a dot. */
    String boardText();

    /**
     * In a game of small boards, one character for each: {@code X} or {@code O} for one that is won, {@code -} for one
     * that is full and not won, and a dot for one in play.
     */
    Optional<String> smallBoardsText();

    /** The cell that this player's next move will empty, if any. */
    OptionalInt nextToVanish(Mark mark);

    /** This round as the {@link Coach} takes it, if its game is solved. */
    Optional<Round> solved();

    /**
     * Whether perfect play is known to draw from here, which is when the computer accepts a draw. A solved game always
     * knows. Ultimate looks at a few thousand positions, and says no unless they prove it.
     *
     * @throws IllegalStateException if the round is over
     */
    boolean isProvenDraw();
}
