package noughts.engine.games;

import java.util.ArrayList;
import java.util.List;

/** Sets of the nine places of a 3 x 3 board, as bit masks. */
public final class Nine {
    /** The number of places. */
    public static final int COUNT = 9;

    /** The set of all places. */
    public static final int ALL = (1 << COUNT) - 1;

    static final int WIDTH = 3;

    /** In octal each digit is a row, the top one last. Three rows, three columns and two diagonals. */
    private static final int[] LINES = {0_007, 0_070, 0_700, 0_111, 0_222, 0_444, 0_421, 0_124};

    /** For each set, the places that would give it a line. A search asks this at every move. */
    private static final short[] COMPLETING = new short[ALL + 1];

    static {
        for (int set = 0; set <= ALL; set++) {
            for (int place = 0; place < COUNT; place++) {
                if (hasLine(set | 1 << place)) {
                    COMPLETING[set] |= (short) (1 << place);
                }
            }
        }
    }

    private Nine() {}

    /** Whether a set has a place. */
    public static boolean has(int set, int place) {
        return (set >> place & 1) != 0;
    }

    /** A set's places, rising. */
    public static List<Integer> list(int set) {
        var places = new ArrayList<Integer>(Integer.bitCount(set));
        for (int left = set; left != 0; left &= left - 1) {
            places.add(Integer.numberOfTrailingZeros(left));
        }
        return places;
    }

    /** Whether a set has three in a row. */
    public static boolean hasLine(int set) {
        for (int line : LINES) {
            if ((set & line) == line) {
                return true;
            }
        }
        return false;
    }

    /** Every place that makes a line together with these, whether or not it is free. */
    static int completing(int set) {
        return COMPLETING[set];
    }

    static List<List<Integer>> lines(int set) {
        var lines = new ArrayList<List<Integer>>();
        for (int line : LINES) {
            if ((set & line) == line) {
                lines.add(List.copyOf(list(line)));
            }
        }
        return lines;
    }

    static String text(int firstSet, char first, int secondSet, char second) {
        var text = new char[COUNT];
        for (int place = 0; place < COUNT; place++) {
            text[place] = has(firstSet, place) ? first : has(secondSet, place) ? second : Position.EMPTY;
        }
        return new String(text);
    }
}
