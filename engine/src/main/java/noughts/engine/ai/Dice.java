package noughts.engine.ai;

/** Fast random numbers for a search: Marsaglia's xorshift, on ints because longs are slow in a browser. */
final class Dice {

    private int state;

    Dice(int seed) {
        // A state of zero would never change.
        state = seed == 0 ? 1 : seed;
    }

    /** A number from 0 to {@code sides - 1}, for up to 32,767 sides. */
    int roll(int sides) {
        state ^= state << 13;
        state ^= state >>> 17;
        state ^= state << 5;
        return ((state >>> 16) * sides) >>> 16;
    }
}
