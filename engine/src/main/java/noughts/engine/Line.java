package noughts.engine;

import java.util.List;

/** The eight ways to get three in a row. */
public enum Line {
    TOP_ROW(0, 1, 2),
    MIDDLE_ROW(3, 4, 5),
    BOTTOM_ROW(6, 7, 8),
    LEFT_COLUMN(0, 3, 6),
    MIDDLE_COLUMN(1, 4, 7),
    RIGHT_COLUMN(2, 5, 8),
    FALLING_DIAGONAL(0, 4, 8),
    RISING_DIAGONAL(2, 4, 6);

    private static final List<Line> ALL = List.of(values());

    /** For each set of cells, those that would give it a line. A search asks this at every move. */
    private static final short[] COMPLETING = new short[Cells.ALL + 1];

    static {
        for (int cells = 0; cells <= Cells.ALL; cells++) {
            for (int cell = 0; cell < Cells.COUNT; cell++) {
                if (anyWithin(cells | 1 << cell)) {
                    COMPLETING[cells] |= (short) (1 << cell);
                }
            }
        }
    }

    private final int mask;

    Line(int first, int second, int third) {
        mask = 1 << first | 1 << second | 1 << third;
    }

    /** The line's three cells in rising order. */
    public List<Integer> cells() {
        return Cells.list(mask);
    }

    static boolean anyWithin(int cells) {
        for (Line line : ALL) {
            if (line.isWithin(cells)) {
                return true;
            }
        }
        return false;
    }

    /** Every cell that makes a line together with these, whether or not it is free. */
    static int completing(int cells) {
        return COMPLETING[cells];
    }

    static List<Line> within(int cells) {
        return ALL.stream().filter(line -> line.isWithin(cells)).toList();
    }

    private boolean isWithin(int cells) {
        return (cells & mask) == mask;
    }
}
