package noughts.engine;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import noughts.engine.ai.BackwardProof;
import noughts.engine.ai.FourInARowSolver;
import noughts.engine.games.Position;

/** Measures the solver and the coach of four in a row, in one thread's CPU time. {@code scripts/bench-solver} runs it. */
final class SolverBenchmark {
    private SolverBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        switch (arguments.length == 2 ? arguments[0] : "") {
            case "positions" -> System.exit(solveAll(Path.of(arguments[1])) ? 0 : 1);
            case "late" -> proveLatePositions(Integer.parseInt(arguments[1]));
            case "whole" -> judgeWholeGames(Integer.parseInt(arguments[1]));
            default -> {
                System.err.println("Usage: scripts/bench-solver positions FILE | late GAMES | whole GAMES");
                System.exit(2);
            }
        }
    }

    /** Each line has a set's name, the columns played and a score. Returns whether every sign agrees. */
    private static boolean solveAll(Path file) throws IOException {
        Map<String, List<String[]>> sets = Files.readAllLines(file).stream()
                .map(line -> line.strip().split(",", -1))
                .collect(groupingBy(fields -> fields[0], LinkedHashMap::new, toList()));
        boolean allAgree = true;
        for (var set : sets.entrySet()) {
            long nanos = 0;
            long nodes = 0;
            int agreed = 0;
            for (String[] fields : set.getValue()) {
                Position position = FourInARowGames.columns(fields[1]).runningPosition();
                long start = cpuNanos();
                var solver = new FourInARowSolver(Solver.TABLE_ENTRIES);
                int score = solver.score(position);
                nanos += cpuNanos() - start;
                nodes += solver.nodes();
                agreed += score == Integer.signum(Integer.parseInt(fields[2])) ? 1 : 0;
            }
            int size = set.getValue().size();
            System.out.printf(
                    "%s: %d of %d agree, %.2f s, %,d nodes%n", set.getKey(), agreed, size, nanos / 1e9, nodes);
            allAgree &= agreed == size;
        }
        return allAgree;
    }

    private static void proveLatePositions(int count) {
        for (FourInARowGames style : FourInARowGames.values()) {
            var nodes = new ArrayList<Long>();
            for (Round game : style.games(count)) {
                int end = game.moves().size();
                if (end > BackwardProof.LATE) {
                    List<Position> late = game.steps().subList(BackwardProof.LATE, end).stream()
                            .map(Round::runningPosition)
                            .toList();
                    nodes.add(new BackwardProof(late, game.moves().subList(BackwardProof.LATE, end)).nodes());
                }
            }
            System.out.printf("%s: %d games got that far, nodes %s%n", style, nodes.size(), spread(nodes));
        }
    }

    private static void judgeWholeGames(int count) {
        for (FourInARowGames style : FourInARowGames.values()) {
            var millis = new ArrayList<Long>();
            var provenFrom = new ArrayList<Long>();
            for (Round game : style.games(count)) {
                long start = cpuNanos();
                List<Judgement> moves = Coach.review(game);
                millis.add((cpuNanos() - start) / 1_000_000);
                provenFrom.add(moves.stream().map(Judgement::before).toList().lastIndexOf(null) + 2L);
            }
            System.out.printf(
                    "%s: ms %s; every move is judged from move %s%n", style, spread(millis), spread(provenFrom));
        }
    }

    private static String spread(List<Long> values) {
        List<Long> sorted = values.stream().sorted().toList();
        int size = sorted.size();
        return "p50 %,d, p99 %,d, most %,d"
                .formatted(sorted.get(size / 2), sorted.get(size * 99 / 100), sorted.get(size - 1));
    }

    private static long cpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
