package noughts.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import noughts.engine.Result.Reason;
import org.jspecify.annotations.Nullable;

/** One game of a solved {@link Variant}, from an empty board to its result. Every change gives a new round. */
public final class Round implements GameRound {
    private final Mark opener;
    private final List<Integer> moves;
    private final Position position;
    private final @Nullable Result result;

    private Round(Mark opener, List<Integer> moves, Position position, @Nullable Result result) {
        this.opener = opener;
        this.moves = moves;
        this.position = position;
        this.result = result;
    }

    /** An empty board with the opener to move. */
    public static Round start(Variant variant, Mark opener) {
        return new Round(opener, List.of(), Position.empty(variant), null);
    }

    /**
     * The round after these moves.
     *
     * @throws IllegalMoveException naming the first move that can't be played
     */
    public static Round of(Variant variant, Mark opener, List<Integer> moves) {
        Round round = start(variant, opener);
        for (int cell : moves) {
            round = round.play(cell);
        }
        return round;
    }

    /**
     * Places the mark of the player to move.
     *
     * @throws IllegalMoveException if the cell is off the board or taken, or the round is over
     */
    @Override
    public Round play(int cell) {
        int number = moves.size() + 1;
        if (cell < 0 || cell >= Cells.COUNT) {
            throw new IllegalMoveException(IllegalMoveException.Reason.OFF_BOARD, number, cell);
        }
        if (isOver()) {
            throw new IllegalMoveException(IllegalMoveException.Reason.ROUND_OVER, number, cell);
        }
        if (!Cells.has(position.emptyCells(), cell)) {
            throw new IllegalMoveException(IllegalMoveException.Reason.CELL_TAKEN, number, cell);
        }
        Integer[] played = moves.toArray(new Integer[number]);
        played[number - 1] = cell;
        Position next = position.play(cell);
        return new Round(opener, List.copyOf(Arrays.asList(played)), next, resultOf(next));
    }

    private @Nullable Result resultOf(Position next) {
        if (next.isLost()) {
            return new Result(mover(), Reason.LINE, Line.within(variant().cells(next.other())));
        }
        return movesLeft() == 1 ? Result.draw(variant().reasonAtLimit()) : null;
    }

    /** Ends a running round as an agreed draw. */
    @Override
    public Round agreeDraw() {
        return end(Result.draw(Reason.AGREED));
    }

    @Override
    public Round callOff() {
        return end(Result.draw(Reason.ABANDONED));
    }

    /**
     * Ends a running round against a player.
     *
     * @param reason {@code RESIGN}, {@code TIMEOUT} or {@code ABANDONED}
     */
    @Override
    public Round forfeit(Mark loser, Reason reason) {
        return end(Result.forfeit(loser, reason));
    }

    private Round end(Result ending) {
        if (isOver()) {
            throw new IllegalStateException("the round is over");
        }
        return new Round(opener, moves, position, ending);
    }

    /** The round just before this player's last move, if they have made one. */
    @Override
    public Optional<Round> takeBack(Mark asker) {
        int kept = moves.size() - (asker == mover() ? 2 : 1);
        return kept < 0 ? Optional.empty() : Optional.of(of(variant(), opener, moves.subList(0, kept)));
    }

    /** The rules that this round is played by. */
    public Variant variant() {
        return position.variant();
    }

    /** The player who moves first. */
    @Override
    public Mark opener() {
        return opener;
    }

    /** The cells played, in order, including those whose marks have vanished. */
    @Override
    public List<Integer> moves() {
        return moves;
    }

    /** The marks that stand now. */
    public Board board() {
        return new Board(variant().cells(hand(Mark.X)), variant().cells(hand(Mark.O)));
    }

    /** The player to move, until the round is over. */
    @Override
    public Optional<Mark> toMove() {
        return isOver() ? Optional.empty() : Optional.of(mover());
    }

    /** The cells that can be played, in rising order; none once the round is over. */
    @Override
    public List<Integer> legalMoves() {
        return isOver() ? List.of() : Cells.list(position.emptyCells());
    }

    /** The cell that this player's next move will empty, if any. */
    @Override
    public OptionalInt nextToVanish(Mark mark) {
        return isOver() ? OptionalInt.empty() : variant().nextToVanish(hand(mark));
    }

    /** Whether the round has a result. */
    @Override
    public boolean isOver() {
        return result != null;
    }

    /** How the round ended, once it has. */
    @Override
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    @Override
    public Game game() {
        return Game.of(variant());
    }

    @Override
    public String boardText() {
        return board().toString();
    }

    @Override
    public Optional<String> smallBoardsText() {
        return Optional.empty();
    }

    @Override
    public Optional<Round> solved() {
        return Optional.of(this);
    }

    @Override
    public boolean isProvenDraw() {
        return Coach.value(this) == Value.DRAW;
    }

    Position position() {
        return position;
    }

    int movesLeft() {
        return variant().moveLimit() - moves.size();
    }

    Mark mover() {
        return moves.size() % 2 == 0 ? opener : opener.other();
    }

    private int hand(Mark mark) {
        return mark == mover() ? position.mover() : position.other();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Round round
                && variant() == round.variant()
                && opener == round.opener
                && moves.equals(round.moves)
                && Objects.equals(result, round.result);
    }

    @Override
    public int hashCode() {
        return Objects.hash(variant(), opener, moves, result);
    }

    @Override
    public String toString() {
        return variant() + " " + board() + ", " + opener + " opened " + moves + (result == null ? "" : ", " + result);
    }
}
