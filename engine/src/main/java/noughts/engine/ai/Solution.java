package noughts.engine.ai;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noughts.engine.games.Game;
import noughts.engine.games.Position;

/** A small game solved backwards from its ends: for each position, the moves until a line when both play perfectly. */
public final class Solution {
    private static final int NEVER = Byte.MAX_VALUE;

    /** Replaced whole, so that reading a solved game never waits while another is being solved. */
    private static volatile Map<Game, Solution> solved = Map.of();

    /** The player to move wins at an odd distance and loses at an even one. A draw is left out. */
    private final Map<Position, Integer> distances = new HashMap<>();

    private final int positions;

    private static final class Node {
        final Position position;
        final List<Node> next = new ArrayList<>();
        int distance = NEVER;

        Node(Position position) {
            this.position = position;
        }
    }

    private Solution(Game game) {
        List<Node> all = reachableFrom(game.start());
        positions = all.size();
        List<Node> open = new ArrayList<>();
        for (Node node : all) {
            if (!node.position.lines().isEmpty()) {
                settle(node, 0);
            } else if (!node.next.isEmpty()) {
                open.add(node);
            }
        }
        // Each pass settles the positions one move further from a line. What is never settled is a draw.
        for (int distance = 1, before = -1; open.size() != before; distance++) {
            before = open.size();
            open = settleAt(distance, open);
        }
    }

    /** Solves a game when it is first asked for, which takes a moment. */
    public static Solution of(Game game) {
        Solution known = solved.get(game);
        return known != null ? known : solve(game);
    }

    private static synchronized Solution solve(Game game) {
        var all = new HashMap<>(solved);
        Solution solution = all.computeIfAbsent(game, Solution::new);
        solved = all;
        return solution;
    }

    /** The number of positions that play can reach. */
    public int positions() {
        return positions;
    }

    /** How good a legal move is for its player: positive wins and negative loses, the sooner the larger; 0 draws. */
    public int score(Position position, int movesLeft, int cell) {
        int distance = distances.getOrDefault(position.play(cell), NEVER);
        // A line that can't be forced before the move limit is a draw.
        if (distance >= movesLeft) {
            return 0;
        }
        return distance % 2 == 0 ? NEVER - distance : distance - NEVER;
    }

    private static List<Node> reachableFrom(Position start) {
        var found = new ArrayList<>(List.of(new Node(start)));
        var known = new HashMap<>(Map.of(start, found.get(0)));
        for (int index = 0; index < found.size(); index++) {
            Node node = found.get(index);
            for (int cell : node.position.legalMoves()) {
                node.next.add(known.computeIfAbsent(node.position.play(cell), position -> {
                    var added = new Node(position);
                    found.add(added);
                    return added;
                }));
            }
        }
        return found;
    }

    /** Gives the positions that are still open, in a new list because TeaVM's removeIf takes quadratic time. */
    private List<Node> settleAt(int distance, List<Node> open) {
        var stillOpen = new ArrayList<Node>();
        for (Node node : open) {
            boolean isSettled =
                    distance % 2 == 1 ? movesLeaving(node, 0) > 0 : movesLeaving(node, 1) == node.next.size();
            if (isSettled) {
                settle(node, distance);
            } else {
                stillOpen.add(node);
            }
        }
        return stillOpen;
    }

    private void settle(Node node, int distance) {
        node.distance = distance;
        distances.put(node.position, distance);
    }

    /** Counts the moves after which the opponent's distance is settled and has this parity. */
    private static int movesLeaving(Node node, int parity) {
        int count = 0;
        for (Node next : node.next) {
            if (next.distance != NEVER && next.distance % 2 == parity) {
                count++;
            }
        }
        return count;
    }
}
