package noughts.engine;

import java.util.OptionalInt;
import noughts.engine.games.Game;
import noughts.engine.games.InARow;
import noughts.engine.games.Position;
import noughts.engine.games.Ultimate;
import noughts.engine.games.Vanishing;

/** The games that Noughts has. Each constant stands for one set of rules. */
public enum Variant implements Game {
    /** Three in a row on nine squares. A full board without a line is a draw. */
    CLASSIC(new InARow(3, 3, 3)),
    /** A player's fourth mark removes their oldest, and 40 moves without a line is a draw. */
    VANISHING(new Vanishing()),
    /** Nine small boards in a big one, as {@link Ultimate} describes. */
    ULTIMATE(new Ultimate()),
    /** Seven columns of six cells. A mark falls to the lowest empty cell of its column, and four or more in a line win. */
    FOUR_IN_A_ROW(new InARow(7, 6, 4, /* gravity= */ true)),
    /** Fifteen by fifteen cells, of which any empty one may be played. Five or more in a line win. */
    FIVE_IN_A_ROW(new InARow(15, 15, 5));

    @SuppressWarnings("ImmutableEnumChecker") // Each is a record of numbers.
    private final Game rules;

    Variant(Game rules) {
        this.rules = rules;
    }

    @Override
    public Position start() {
        return rules.start();
    }

    @Override
    public int cells() {
        return rules.cells();
    }

    @Override
    public OptionalInt width() {
        return rules.width();
    }

    @Override
    public int moveLimit() {
        return rules.moveLimit();
    }

    @Override
    public boolean vanishes() {
        return rules.vanishes();
    }

    @Override
    public boolean isSolved() {
        return rules.isSolved();
    }
}
