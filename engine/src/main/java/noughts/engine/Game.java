package noughts.engine;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every game that the engine plays: the solved {@link Variant}s, and Ultimate. */
public enum Game {
    /** {@link Variant#CLASSIC}. */
    CLASSIC(Variant.CLASSIC, Cells.COUNT),
    /** {@link Variant#VANISHING}. */
    VANISHING(Variant.VANISHING, Cells.COUNT),
    /** Nine small boards in a big one, as {@link UltimateRound} describes. */
    ULTIMATE(null, UltimatePosition.CELLS);

    private final @Nullable Variant variant;
    private final int cells;

    Game(@Nullable Variant variant, int cells) {
        this.variant = variant;
        this.cells = cells;
    }

    /** The game that a variant is. */
    public static Game of(Variant variant) {
        return switch (variant) {
            case CLASSIC -> CLASSIC;
            case VANISHING -> VANISHING;
        };
    }

    /** An empty board with the opener to move. */
    public GameRound start(Mark opener) {
        return variant == null ? UltimateRound.start(opener) : Round.start(variant, opener);
    }

    /**
     * The round after these moves.
     *
     * @throws IllegalMoveException naming the first move that can't be played
     */
    public GameRound replay(Mark opener, List<Integer> moves) {
        return variant == null ? UltimateRound.of(opener, moves) : Round.of(variant, opener, moves);
    }

    /** The number of cells, which are counted from 0. */
    public int cells() {
        return cells;
    }

    /** Whether marks leave the board. */
    public boolean vanishes() {
        return variant != null && variant.vanishes();
    }

    /** The variant that this game is, if it is solved and so has a {@link Coach}. */
    public Optional<Variant> variant() {
        return Optional.ofNullable(variant);
    }
}
