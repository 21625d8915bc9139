package noughts.engine.games;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Nine small boards in a big one. A cell is {@code 9 * board + square}, with both counted 0 to 8, top row first.
 *
 * <p>The square that you play sends the other player to that small board. A board that is won or full is closed, and
 * being sent there frees the choice. Three won boards in a line win, and with no board in play the round is drawn.
 */
public record Ultimate() implements Game {
    @Override
    public Position start() {
        return new Boards(new UltimateBits());
    }

    @Override
    public int cells() {
        return UltimateBits.CELLS;
    }

    @Override
    public OptionalInt width() {
        return OptionalInt.empty();
    }

    /** A position of Ultimate. Its lines are of small boards. */
    public static final class Boards implements Position {
        /** Never changed and never handed out, which keeps the position immutable. */
        private final UltimateBits bits;

        private Boards(UltimateBits bits) {
            this.bits = bits;
        }

        /** A copy that a search may change. */
        public UltimateBits toBits() {
            return bits.copy();
        }

        @Override
        public List<Integer> legalMoves() {
            var cells = new int[UltimateBits.CELLS];
            int count = bits.legalCells(cells);
            var legal = new ArrayList<Integer>(count);
            for (int index = 0; index < count; index++) {
                legal.add(cells[index]);
            }
            return legal;
        }

        @Override
        public Position play(int cell) {
            UltimateBits next = bits.copy();
            next.play(cell);
            return new Boards(next);
        }

        @Override
        public List<List<Integer>> lines() {
            return Nine.lines(bits.boardsWon(waiting()));
        }

        @Override
        public String board(char mover, char other) {
            var text = new StringBuilder(UltimateBits.CELLS);
            for (int board = 0; board < Nine.COUNT; board++) {
                text.append(Nine.text(bits.squares(bits.mover(), board), mover, bits.squares(waiting(), board), other));
            }
            return text.toString();
        }

        @Override
        public Optional<String> smallBoards(char mover, char other) {
            int movers = bits.boardsWon(bits.mover());
            int others = bits.boardsWon(waiting());
            var text = new StringBuilder(Nine.text(movers, mover, others, other));
            for (int full : Nine.list(Nine.ALL & ~(movers | others | bits.boardsInPlay()))) {
                text.setCharAt(full, '-');
            }
            return Optional.of(text.toString());
        }

        @Override
        public String whyIllegal(int cell) {
            int board = cell / Nine.COUNT;
            return Nine.has(bits.boardsInPlay(), board)
                    ? "must be on board " + Integer.numberOfTrailingZeros(bits.boardsAllowed())
                    : "is on board " + board + ", which is closed";
        }

        private int waiting() {
            return bits.mover() ^ 1;
        }
    }
}
