package noughts.engine;

import java.util.ArrayList;
import java.util.List;
import noughts.engine.games.Game;

/**
 * Judges moves by perfect play, within a game's move limit. In a game that {@linkplain Game#isSolved() is solved} it knows
 * every value. In four in a row it searches within a budget, and in five in a row it sees only wins and blocks. Any other
 * game gets an {@link IllegalArgumentException}, and has an {@link Estimate} instead.
 */
public final class Coach {

    private Coach() {}

    /**
     * What the player to move gets with perfect play, in a solved game. The {@link Solver} knows four in a row too.
     *
     * @throws IllegalStateException if the round is over
     */
    public static Value value(Round round) {
        return new MoveValues(round).value();
    }

    /**
     * Whether perfect play is known to draw from here, in any game. One that isn't solved says no unless a quick look
     * proves it.
     *
     * @throws IllegalStateException if the round is over
     */
    public static boolean isProvenDraw(Round round) {
        return round.game().isSolved()
                ? value(round) == Value.DRAW
                : round.search(0, 0).provesDraw();
    }

    /**
     * Judges a move that could be played next.
     *
     * @throws IllegalMoveException if it can't be
     */
    public static Judgement judge(Round round, int cell) {
        Round next = round.play(cell);
        return round.game().isSolved()
                ? new SolvedCoach(round).judge(cell)
                : analyse(next, round.moves().size()).moves().get(0);
    }

    /** Judges every move of a round, in order. */
    public static List<Judgement> review(Round round) {
        return analyse(round, 0).moves();
    }

    /**
     * The strongest move, and among equals the one with the best reason to give. Where four in a row isn't proven, it is
     * the most promising move that isn't proven to lose.
     *
     * @throws IllegalArgumentException in five in a row too, which has no hints
     * @throws IllegalStateException if the round is over
     */
    public static Judgement hint(Round round) {
        if (round.isOver()) {
            throw new IllegalStateException("the round is over");
        }
        int now = round.moves().size();
        return analyse(round, now)
                .prospectsAt(now)
                .orElseThrow(() -> new IllegalArgumentException(round.game() + " has no hints, only estimates"))
                .hint();
    }

    /** Whether {@link #analyse} knows this game. */
    public static boolean judges(Game game) {
        return hasValues(game) || game == Variant.FIVE_IN_A_ROW;
    }

    /** Whether it also gives values and hints in this game. */
    public static boolean hasValues(Game game) {
        return game.isSolved() || game == Variant.FOUR_IN_A_ROW;
    }

    /**
     * Judges a round's moves and positions, starting with the move at this index. The same arguments always give the same
     * answer. Four in a row can take a second or two.
     *
     * @throws IllegalArgumentException if the index isn't from 0 to the number of moves
     */
    public static Analysis analyse(Round round, int from) {
        List<Integer> moves = round.moves();
        if (from < 0 || from > moves.size()) {
            throw new IllegalArgumentException("from must be 0 to " + moves.size() + ", the number of moves");
        }
        if (!judges(round.game())) {
            throw new IllegalArgumentException(round.game() + " isn't solved, so its moves have only estimates");
        }
        List<Round> running =
                round.steps().stream().skip(from).filter(step -> !step.isOver()).toList();
        List<Integer> played = moves.subList(from, moves.size());
        if (round.game() == Variant.FOUR_IN_A_ROW) {
            return FourInARowCoach.analyse(running, played, from);
        }
        boolean isSolved = round.game().isSolved();
        var judged = new ArrayList<Judgement>();
        for (int cell : played) {
            Round before = running.get(judged.size());
            judged.add(isSolved ? new SolvedCoach(before).judge(cell) : judgeByThreats(before, cell));
        }
        return new Analysis(
                from,
                judged,
                isSolved
                        ? running.stream()
                                .map(step -> new SolvedCoach(step).prospects())
                                .toList()
                        : List.of());
    }

    private static Judgement judgeByThreats(Round round, int cell) {
        var threats = new Threats(round);
        return new Judgement(round.mover(), cell, null, null, threats.forced(), threats.noteOf(cell));
    }
}
