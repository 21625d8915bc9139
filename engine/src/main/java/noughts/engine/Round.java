package noughts.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import noughts.engine.Result.Reason;
import noughts.engine.ai.Search;
import noughts.engine.games.Game;
import noughts.engine.games.Position;
import org.jspecify.annotations.Nullable;

/** One round of any game, from an empty board to its result. Every change gives a new round. */
public final class Round {
    private final Game game;
    private final Mark opener;
    private final List<Integer> moves;
    private final Position position;
    private final @Nullable Result result;

    private Round(Game game, Mark opener, List<Integer> moves, Position position, @Nullable Result result) {
        this.game = game;
        this.opener = opener;
        this.moves = moves;
        this.position = position;
        this.result = result;
    }

    /** An empty board of a {@link Variant}, or of a game of your own, with the opener to move. */
    public static Round start(Game game, Mark opener) {
        return new Round(game, opener, List.of(), game.start(), null);
    }

    /**
     * The round after these moves.
     *
     * @throws IllegalMoveException naming the first move that can't be played
     */
    public static Round of(Game game, Mark opener, List<Integer> moves) {
        Round round = start(game, opener);
        for (int cell : moves) {
            round = round.play(cell);
        }
        return round;
    }

    /**
     * Places the mark of the player to move.
     *
     * @throws IllegalMoveException if the cell isn't one of the {@link #legalMoves()}
     */
    public Round play(int cell) {
        if (isOver() || !position.isLegal(cell)) {
            throw refusalOf(cell);
        }
        var played = new ArrayList<>(moves);
        played.add(cell);
        Position next = position.play(cell);
        return new Round(game, opener, List.copyOf(played), next, resultOf(next));
    }

    private IllegalMoveException refusalOf(int cell) {
        int number = moves.size() + 1;
        if (cell < 0 || cell >= game.cells()) {
            return new IllegalMoveException(IllegalMoveException.Reason.OFF_BOARD, number, cell);
        }
        if (isOver()) {
            return new IllegalMoveException(IllegalMoveException.Reason.ROUND_OVER, number, cell);
        }
        return board().at(cell).isPresent()
                ? new IllegalMoveException(IllegalMoveException.Reason.CELL_TAKEN, number, cell)
                : new IllegalMoveException(
                        IllegalMoveException.Reason.OFF_BOARD, number, cell, position.whyIllegal(cell));
    }

    private @Nullable Result resultOf(Position next) {
        List<List<Integer>> lines = next.lines();
        if (!lines.isEmpty()) {
            return new Result(mover(), Reason.LINE, lines);
        }
        if (!next.hasLegalMove()) {
            return Result.draw(Reason.FULL);
        }
        return movesLeft() == 1 ? Result.draw(Reason.LIMIT) : null;
    }

    /** Ends a running round as an agreed draw. */
    public Round agreeDraw() {
        return end(Result.draw(Reason.AGREED));
    }

    /** Ends a running round that both players have left: {@code ABANDONED}, with no winner. */
    public Round callOff() {
        return end(Result.draw(Reason.ABANDONED));
    }

    /**
     * Ends a running round against a player.
     *
     * @param reason {@code RESIGN}, {@code TIMEOUT} or {@code ABANDONED}
     */
    public Round forfeit(Mark loser, Reason reason) {
        return end(Result.forfeit(loser, reason));
    }

    private Round end(Result ending) {
        return new Round(game, opener, moves, runningPosition(), ending);
    }

    /** The round just before this player's last move, if they have made one. */
    public Optional<Round> takeBack(Mark asker) {
        int kept = moves.size() - (asker == mover() ? 2 : 1);
        return kept < 0 ? Optional.empty() : Optional.of(of(game, opener, moves.subList(0, kept)));
    }

    /** The round before each of its moves, and after the last. */
    public List<Round> steps() {
        var steps = new ArrayList<>(List.of(start(game, opener)));
        for (int cell : moves) {
            steps.add(steps.get(steps.size() - 1).play(cell));
        }
        return List.copyOf(steps);
    }

    /** The rules that this round is played by. */
    public Game game() {
        return game;
    }

    /**
     * The same, as one of the engine's own games.
     *
     * @throws ClassCastException for a game of your own
     */
    public Variant variant() {
        return (Variant) game;
    }

    /** The player who moves first. */
    public Mark opener() {
        return opener;
    }

    /** The cells played, in order, including those whose marks have vanished. */
    public List<Integer> moves() {
        return moves;
    }

    /** The marks that stand now. */
    public Board board() {
        return new Board(position.board(mover().letter(), mover().other().letter()));
    }

    /**
     * In a game of small boards, one character for each: {@code X} or {@code O} for one that is won, {@code -} for one
     * that is full and not won, and a dot for one in play.
     */
    public Optional<String> smallBoards() {
        return position.smallBoards(mover().letter(), mover().other().letter());
    }

    /** The player to move, until the round is over. */
    public Optional<Mark> toMove() {
        return isOver() ? Optional.empty() : Optional.of(mover());
    }

    /** The cells that can be played, in rising order; none once the round is over. */
    public List<Integer> legalMoves() {
        return isOver() ? List.of() : Collections.unmodifiableList(position.legalMoves());
    }

    /** The cell that this player's next move will empty, if any. */
    public OptionalInt nextToVanish(Mark mark) {
        Optional<Position> onTheirTurn = mark == mover() ? Optional.of(position) : position.passed();
        return isOver() || onTheirTurn.isEmpty()
                ? OptionalInt.empty()
                : onTheirTurn.get().nextToVanish();
    }

    /** Whether the round has a result. */
    public boolean isOver() {
        return result != null;
    }

    /** How the round ended, once it has. */
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    Position runningPosition() {
        if (isOver()) {
            throw new IllegalStateException("the round is over");
        }
        return position;
    }

    Search search(int budget, int seed) {
        return Search.of(runningPosition(), movesLeft(), budget, seed);
    }

    int movesLeft() {
        return game.moveLimit() - moves.size();
    }

    Mark mover() {
        return moves.size() % 2 == 0 ? opener : opener.other();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Round round
                && game.equals(round.game)
                && opener == round.opener
                && moves.equals(round.moves)
                && Objects.equals(result, round.result);
    }

    @Override
    public int hashCode() {
        return Objects.hash(game, opener, moves, result);
    }

    @Override
    public String toString() {
        return game + " " + board() + ", " + opener + " opened " + moves + (result == null ? "" : ", " + result);
    }
}
