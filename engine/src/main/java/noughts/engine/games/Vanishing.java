package noughts.engine.games;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** On nine squares, a player's fourth mark removes their oldest before lines count. */
public record Vanishing() implements Game {
    @Override
    public Position start() {
        return new Hands(0, 0);
    }

    @Override
    public int cells() {
        return Nine.COUNT;
    }

    @Override
    public OptionalInt width() {
        return OptionalInt.of(Nine.WIDTH);
    }

    @Override
    public int moveLimit() {
        return 40;
    }

    @Override
    public boolean vanishes() {
        return true;
    }

    @Override
    public boolean isSolved() {
        return true;
    }

    /** A hand is one player's marks as up to three decimal digits, oldest first, each a cell plus one. */
    private record Hands(int movers, int others) implements Position {
        @Override
        public List<Integer> legalMoves() {
            return Nine.hasLine(cellsOf(others))
                    ? List.of()
                    : Nine.list(Nine.ALL & ~(cellsOf(movers) | cellsOf(others)));
        }

        @Override
        public Position play(int cell) {
            return new Hands(others, movers % 100 * 10 + cell + 1);
        }

        @Override
        public List<List<Integer>> lines() {
            return Nine.lines(cellsOf(others));
        }

        @Override
        public String board(char mover, char other) {
            return Nine.text(cellsOf(movers), mover, cellsOf(others), other);
        }

        @Override
        public Optional<Position> passed() {
            return Optional.of(new Hands(/* movers= */ others, /* others= */ movers));
        }

        @Override
        public OptionalInt nextToVanish() {
            return movers < 100 ? OptionalInt.empty() : OptionalInt.of(movers / 100 - 1);
        }

        private static int cellsOf(int hand) {
            return (1 << (hand / 100) | 1 << (hand / 10 % 10) | 1 << (hand % 10)) >> 1;
        }
    }
}
