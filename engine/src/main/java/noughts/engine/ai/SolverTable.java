package noughts.engine.ai;

/**
 * What the solver has proven about boards. It starts small, grows to a limit, and then forgets the cheaper proofs.
 *
 * <p>An entry is two ints, each with half of the board's key in its low 28 bits. Above that, the first has the facts and
 * the second the logarithm of the work that they took. A bucket has two entries: the costliest so far, and the latest.
 */
final class SolverTable {
    private static final int KEY_BITS = 28;
    private static final int KEY = (1 << KEY_BITS) - 1;
    private static final int ENTRY_INTS = 2;
    private static final int BUCKET_INTS = 2 * ENTRY_INTS;
    private static final int FIRST_ENTRIES = 1 << 10;
    private static final int GROWTH = 8;

    private final int mostEntries;
    private int[] entries = new int[FIRST_ENTRIES * ENTRY_INTS];
    private int addsUntilGrowth = FIRST_ENTRIES / 2;

    /** The limit is a power of two. An entry takes 8 bytes. */
    SolverTable(int mostEntries) {
        this.mostEntries = mostEntries;
    }

    /** The four bits of facts that have been added for this board, or 0. */
    int factsOf(SolverBoard board) {
        int odd = board.oddKey();
        int even = board.evenKey();
        int costliest = bucketOf(odd, even);
        return factsAt(costliest, odd, even) | factsAt(costliest + ENTRY_INTS, odd, even);
    }

    void add(SolverBoard board, int facts, int nodes) {
        int work = (Integer.SIZE - Integer.numberOfLeadingZeros(nodes)) / 2;
        put(board.oddKey() | (facts | factsOf(board)) << KEY_BITS, board.evenKey() | work << KEY_BITS);
        if (entries.length < mostEntries * ENTRY_INTS && --addsUntilGrowth == 0) {
            grow();
        }
    }

    private void put(int first, int second) {
        int at = bucketOf(first & KEY, second & KEY);
        if (second >>> KEY_BITS < entries[at + 1] >>> KEY_BITS) {
            at += ENTRY_INTS;
        }
        entries[at] = first;
        entries[at + 1] = second;
    }

    private void grow() {
        int[] old = entries;
        entries = new int[Math.min(old.length * GROWTH, mostEntries * ENTRY_INTS)];
        addsUntilGrowth = entries.length / BUCKET_INTS;
        for (int at = 0; at < old.length; at += ENTRY_INTS) {
            if (old[at] != 0) {
                put(old[at], old[at + 1]);
            }
        }
    }

    private int factsAt(int at, int odd, int even) {
        return (((entries[at] ^ odd) | (entries[at + 1] ^ even)) & KEY) == 0 ? entries[at] >>> KEY_BITS : 0;
    }

    private int bucketOf(int odd, int even) {
        int hash = odd * 0x9E3779B1 + even * 0x7FEB352D;
        hash = (hash ^ (hash >>> 15)) * 0x846CA68B;
        return (hash ^ (hash >>> 16)) & (entries.length - BUCKET_INTS);
    }
}
