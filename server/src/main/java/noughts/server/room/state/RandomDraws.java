package noughts.server.room.state;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** What a room leaves to chance. Each draw follows from the room's seed, so every node makes the same one. */
public enum RandomDraws {
    TABLE_CODE(1),
    TABLE_SEED(2),
    LEVEL_MATCH(3),
    BRACKET(4),
    NAME(5),
    REQUEST(6);

    /** Fixed, since a room's tables are found again by drawing their codes. */
    private final long stream;

    RandomDraws(long stream) {
        this.stream = stream;
    }

    public RandomGenerator draw(long seed, long number) {
        return new SplittableRandom(seed + (stream << 48) + number);
    }
}
