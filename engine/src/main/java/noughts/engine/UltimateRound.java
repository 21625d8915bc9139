package noughts.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import noughts.engine.Result.Reason;
import org.jspecify.annotations.Nullable;

/**
 * One game of Ultimate: nine small boards in a big one. A cell is {@code 9 * board + square}, with both counted 0 to 8,
 * top row first.
 *
 * <p>The square that you play sends the other player to that small board. A board that is won or full is closed, and
 * being sent there frees the choice. Three won boards in a line win, and with no board in play the round is drawn.
 */
public final class UltimateRound implements GameRound {
    private final Mark opener;
    private final List<Integer> moves;

    /** Never changed and never handed out, which keeps the round immutable. */
    private final UltimatePosition position;

    private final @Nullable Result result;

    private UltimateRound(Mark opener, List<Integer> moves, UltimatePosition position, @Nullable Result result) {
        this.opener = opener;
        this.moves = moves;
        this.position = position;
        this.result = result;
    }

    /** An empty board with the opener to move. */
    public static UltimateRound start(Mark opener) {
        return new UltimateRound(opener, List.of(), new UltimatePosition(), null);
    }

    /**
     * The round after these moves.
     *
     * @throws IllegalMoveException naming the first move that can't be played
     */
    public static UltimateRound of(Mark opener, List<Integer> moves) {
        UltimateRound round = start(opener);
        for (int cell : moves) {
            round = round.play(cell);
        }
        return round;
    }

    /**
     * Places the mark of the player to move.
     *
     * @throws IllegalMoveException with {@code CELL_TAKEN} if a mark stands there, with {@code OFF_BOARD} if there is
     *     no such cell or its small board may not be played now, and with {@code ROUND_OVER} after the end
     */
    @Override
    public UltimateRound play(int cell) {
        check(cell);
        var played = new ArrayList<>(moves);
        played.add(cell);
        UltimatePosition next = position.copy();
        next.play(cell);
        return new UltimateRound(opener, List.copyOf(played), next, resultOf(next));
    }

    private void check(int cell) {
        int number = moves.size() + 1;
        if (cell < 0 || cell >= UltimatePosition.CELLS) {
            throw new IllegalMoveException(IllegalMoveException.Reason.OFF_BOARD, number, cell);
        }
        if (isOver()) {
            throw new IllegalMoveException(IllegalMoveException.Reason.ROUND_OVER, number, cell);
        }
        int board = cell / Cells.COUNT;
        if (!Cells.has(position.emptySquares(board), cell % Cells.COUNT)) {
            throw new IllegalMoveException(IllegalMoveException.Reason.CELL_TAKEN, number, cell);
        }
        if (!Cells.has(position.boardsAllowed(), board)) {
            String phrase = Cells.has(position.boardsInPlay(), board)
                    ? "must be on board " + Integer.numberOfTrailingZeros(position.boardsAllowed())
                    : "is on board " + board + ", which is closed";
            throw new IllegalMoveException(IllegalMoveException.Reason.OFF_BOARD, number, cell, phrase);
        }
    }

    private @Nullable Result resultOf(UltimatePosition next) {
        if (next.isLost()) {
            return new Result(mover(), Reason.LINE, Line.within(next.boardsWon(position.mover())));
        }
        return next.isOver() ? Result.draw(Reason.FULL) : null;
    }

    @Override
    public UltimateRound agreeDraw() {
        return end(Result.draw(Reason.AGREED));
    }

    @Override
    public UltimateRound callOff() {
        return end(Result.draw(Reason.ABANDONED));
    }

    @Override
    public UltimateRound forfeit(Mark loser, Reason reason) {
        return end(Result.forfeit(loser, reason));
    }

    private UltimateRound end(Result ending) {
        return new UltimateRound(opener, moves, running(), ending);
    }

    @Override
    public Optional<UltimateRound> takeBack(Mark asker) {
        int kept = moves.size() - (asker == mover() ? 2 : 1);
        return kept < 0 ? Optional.empty() : Optional.of(of(opener, moves.subList(0, kept)));
    }

    @Override
    public Game game() {
        return Game.ULTIMATE;
    }

    @Override
    public Mark opener() {
        return opener;
    }

    @Override
    public List<Integer> moves() {
        return moves;
    }

    @Override
    public Optional<Mark> toMove() {
        return isOver() ? Optional.empty() : Optional.of(mover());
    }

    @Override
    public List<Integer> legalMoves() {
        var cells = new int[UltimatePosition.CELLS];
        int count = isOver() ? 0 : position.legalCells(cells);
        var legal = new ArrayList<Integer>(count);
        for (int i = 0; i < count; i++) {
            legal.add(cells[i]);
        }
        return List.copyOf(legal);
    }

    @Override
    public boolean isOver() {
        return result != null;
    }

    @Override
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    @Override
    public String boardText() {
        var text = new StringBuilder(UltimatePosition.CELLS);
        for (int board = 0; board < Cells.COUNT; board++) {
            text.append(new Board(position.squares(side(Mark.X), board), position.squares(side(Mark.O), board)));
        }
        return text.toString();
    }

    @Override
    public Optional<String> smallBoardsText() {
        var won = new Board(position.boardsWon(side(Mark.X)), position.boardsWon(side(Mark.O)));
        var text = new StringBuilder(won.toString());
        for (int board : won.emptyCells()) {
            if (!Cells.has(position.boardsInPlay(), board)) {
                text.setCharAt(board, '-');
            }
        }
        return Optional.of(text.toString());
    }

    @Override
    public OptionalInt nextToVanish(Mark mark) {
        return OptionalInt.empty();
    }

    @Override
    public Optional<Round> solved() {
        return Optional.empty();
    }

    @Override
    public boolean isProvenDraw() {
        return UltimateDrawProof.holds(running());
    }

    /** A copy of the position of a round that must not be over. */
    UltimatePosition running() {
        if (isOver()) {
            throw new IllegalStateException("the round is over");
        }
        return position.copy();
    }

    private Mark mover() {
        return position.mover() == 0 ? opener : opener.other();
    }

    private int side(Mark mark) {
        return mark == opener ? 0 : 1;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof UltimateRound round
                && opener == round.opener
                && moves.equals(round.moves)
                && Objects.equals(result, round.result);
    }

    @Override
    public int hashCode() {
        return Objects.hash(opener, moves, result);
    }

    @Override
    public String toString() {
        return game() + " " + boardText() + ", " + opener + " opened " + moves + (result == null ? "" : ", " + result);
    }
}
