package noughts.engine;

/** Fast random numbers for a search: Marsaglia's xorshift, on ints because longs are slow in a browser. */
final class Dice {
    /** The members of each nine-bit mask in rising order, from {@code 9 * mask} on. */
    private static final byte[] MEMBERS = new byte[Cells.COUNT * (Cells.ALL + 1)];

    static {
        for (int mask = 0; mask <= Cells.ALL; mask++) {
            int index = Cells.COUNT * mask;
            for (int cell : Cells.list(mask)) {
                MEMBERS[index++] = (byte) cell;
            }
        }
    }

    private int state;

    Dice(int seed) {
        // A state of zero would never change.
        state = seed == 0 ? 1 : seed;
    }

    /** One of the squares or boards in a nine-bit mask, which must not be empty. */
    int oneOf(int mask) {
        return MEMBERS[Cells.COUNT * mask + roll(Integer.bitCount(mask))];
    }

    /** A number from 0 to {@code sides - 1}, for a few sides. */
    int roll(int sides) {
        state ^= state << 13;
        state ^= state >>> 17;
        state ^= state << 5;
        return ((state >>> 16) * sides) >>> 16;
    }
}
