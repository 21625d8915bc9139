package noughts.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Sets of cells as nine-bit masks. */
final class Cells {
    static final int COUNT = 9;
    static final int ALL = (1 << COUNT) - 1;

    private Cells() {}

    static boolean has(int mask, int cell) {
        return (mask >> cell & 1) != 0;
    }

    static List<Integer> list(int mask) {
        var cells = new ArrayList<Integer>(Integer.bitCount(mask));
        for (int cell = 0; cell < COUNT; cell++) {
            if (has(mask, cell)) {
                cells.add(cell);
            }
        }
        return Collections.unmodifiableList(cells);
    }
}
