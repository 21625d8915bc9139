package noughts.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** A variant solved by retrograde analysis: for each position, the moves until a line when both play perfectly. */
final class Solution {
    private static final byte NEVER = Byte.MAX_VALUE;

    /** The player to move wins at an odd distance and loses at an even one. */
    private final byte[] distances = new byte[Position.INDEXES];

    // Holder classes, so that each variant is solved when it is first needed.
    private static final class Classic {
        static final Solution SOLUTION = new Solution(Variant.CLASSIC);
    }

    private static final class Vanishing {
        static final Solution SOLUTION = new Solution(Variant.VANISHING);
    }

    /** How good a legal move is for its player: positive wins and negative loses, the sooner the larger; 0 draws. */
    static int score(Round round, int cell) {
        Solution solution = switch (round.variant()) {
            case CLASSIC -> Classic.SOLUTION;
            case VANISHING -> Vanishing.SOLUTION;
        };
        int distance = solution.distances[round.position().play(cell).index()];
        // A line that can't be forced before the move limit is a draw.
        if (distance >= round.movesLeft()) {
            return 0;
        }
        return distance % 2 == 0 ? NEVER - distance : distance - NEVER;
    }

    private Solution(Variant variant) {
        Arrays.fill(distances, NEVER);
        List<Position> open = new ArrayList<>();
        for (Position position : reachable(variant)) {
            if (position.isLost()) {
                distances[position.index()] = 0;
            } else if (position.emptyCells() != 0) {
                open.add(position);
            }
        }
        // Each pass settles the positions one move further from a line. What is never settled is a draw.
        for (int distance = 1, before = -1; open.size() != before; distance++) {
            before = open.size();
            open = settle(open, distance);
        }
    }

    static List<Position> reachable(Variant variant) {
        var found = new ArrayList<>(List.of(Position.empty(variant)));
        var seen = new BitSet(Position.INDEXES);
        for (int i = 0; i < found.size(); i++) {
            Position position = found.get(i);
            for (int cell : Cells.list(position.isLost() ? 0 : position.emptyCells())) {
                Position next = position.play(cell);
                if (!seen.get(next.index())) {
                    seen.set(next.index());
                    found.add(next);
                }
            }
        }
        return found;
    }

    /** Gives the positions that are still open, in a new list because TeaVM's removeIf takes quadratic time. */
    private List<Position> settle(List<Position> open, int distance) {
        var stillOpen = new ArrayList<Position>();
        for (Position position : open) {
            if (distance % 2 == 1 ? canWin(position) : mustLose(position)) {
                distances[position.index()] = (byte) distance;
            } else {
                stillOpen.add(position);
            }
        }
        return stillOpen;
    }

    private boolean canWin(Position position) {
        return movesLeaving(position, 0) > 0;
    }

    private boolean mustLose(Position position) {
        return movesLeaving(position, 1) == Integer.bitCount(position.emptyCells());
    }

    /** Counts the moves after which the opponent's distance is settled and has this parity. */
    private int movesLeaving(Position position, int parity) {
        int count = 0;
        for (int left = position.emptyCells(); left != 0; left &= left - 1) {
            int distance =
                    distances[position.play(Integer.numberOfTrailingZeros(left)).index()];
            if (distance != NEVER && distance % 2 == parity) {
                count++;
            }
        }
        return count;
    }
}
