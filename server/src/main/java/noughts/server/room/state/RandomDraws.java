package noughts.server.room.state;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * The kinds of random choice that a room makes. Each follows from the room's seed, so every node makes the same one.
 */
public enum RandomDraws {
    TABLE_CODE(1),
    TABLE_SEED(2),
    TIED_MATCH_WINNER(3),
    BRACKET(4),
    NAME(5),
    REQUEST(6);

    /** These numbers must never change, since a stored room finds its tables by working out their codes again. */
    private final long stream;

    RandomDraws(long stream) {
        this.stream = stream;
    }

    public RandomGenerator draw(long seed, long number) {
        return new SplittableRandom(seed + (stream << 48) + number);
    }
}
