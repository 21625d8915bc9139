package noughts.engine.games;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** An immutable board as the player to move sees it. It doesn't know which of them is X. */
public interface Position {
    /** What {@link #board} has for a cell with no mark. */
    char EMPTY = '.';

    /** The cells that may be played, rising. There are none after a line. */
    List<Integer> legalMoves();

    /** The position after a legal move, with the other player to move. */
    Position play(int cell);

    /** The lines that the last move made, each with its places rising. Any of them wins the round. */
    List<List<Integer>> lines();

    /** One character for each cell: one of the two given, or {@link #EMPTY}. */
    String board(char mover, char other);

    /** Whether a number is among the {@link #legalMoves()}. A large game can answer without listing them. */
    default boolean isLegal(int cell) {
        return legalMoves().contains(cell);
    }

    /** Whether there are any {@link #legalMoves()}. */
    default boolean hasLegalMove() {
        return !legalMoves().isEmpty();
    }

    /** Whether a legal move makes a line. */
    default boolean winsAt(int cell) {
        return !play(cell).lines().isEmpty();
    }

    /** The same marks with the other player to move, which shows what that player threatens. */
    default Optional<Position> passed() {
        return Optional.empty();
    }

    /** Why an empty cell may not be played, as the end of a sentence about the move. */
    default String whyIllegal(int cell) {
        return "may not be played now";
    }

    /** In a game of small boards, one character for each: its winner's, a dash if it is full, or {@link #EMPTY}. */
    default Optional<String> smallBoards(char mover, char other) {
        return Optional.empty();
    }

    /** The cell that the mover's next move will empty, if any. */
    default OptionalInt nextToVanish() {
        return OptionalInt.empty();
    }
}
