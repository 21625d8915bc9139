package noughts.engine;

import static noughts.engine.Games.drawn;
import static noughts.engine.Value.DRAW;
import static noughts.engine.Value.LOSS;
import static noughts.engine.Value.WIN;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import noughts.engine.games.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoachTest {
    @Test
    void anEdgeReplyToACornerAllowsAFork() {
        assertThat(Coach.review(drawn("12. ... ...")))
                .containsExactly(
                        new Judgement(Mark.X, 0, DRAW, DRAW, List.of(0, 1, 2, 3, 4, 5, 6, 7, 8), Note.CORNER),
                        new Judgement(Mark.O, 1, DRAW, LOSS, List.of(4), Note.ALLOWED_FORK));
    }

    @ParameterizedTest
    @CsvSource({"... ... ..., 4, CENTRE", "13. 24. ..., 2, WIN", "13. .2. ..., 2, BLOCK", "12. .3. ..4, 3, FORK"})
    void aHintComesWithItsReason(String board, int cell, Note reason) {
        assertThat(Coach.hint(drawn(board))).returns(cell, Judgement::cell).returns(reason, Judgement::note);
    }

    @Test
    void theExampleInTheDocsHolds() {
        Round round = Round.start(Variant.CLASSIC, Mark.X).play(0);

        assertThat(Coach.judge(round, 1).note()).isEqualTo(Note.ALLOWED_FORK);
        assertThat(round.play(Level.UNBEATABLE.pick(round, new Random(1))).board())
                .hasToString("X...O....");
    }

    @Test
    void everyClassicNoteIsTrueAndEveryMistakeHasOne() {
        assertThat(notesGiven(Games.running(Variant.CLASSIC)))
                .containsExactlyInAnyOrderElementsOf(EnumSet.complementOf(EnumSet.of(Note.ALLOWED_TRAP)));
    }

    @Test
    void everyVanishingNoteIsTrueAndEveryMistakeHasOne() {
        // Each position once, and again on each of the last moves, where the limit cuts threats short.
        var seen = new HashSet<Position>();
        List<Round> rounds = Games.running(Variant.VANISHING).stream()
                .filter(round -> seen.add(round.runningPosition()) || round.movesLeft() <= 3)
                .toList();

        assertThat(notesGiven(rounds))
                .contains(Note.TRAP, Note.MISSED_TRAP, Note.ALLOWED_TRAP)
                .doesNotContain(Note.FORK, Note.BLOCKED_FORK, Note.MISSED_FORK, Note.ALLOWED_FORK);
    }

    private static Set<Note> notesGiven(List<Round> rounds) {
        var given = EnumSet.noneOf(Note.class);
        var untrue = new ArrayList<String>();
        for (Round round : rounds) {
            for (int cell : round.legalMoves()) {
                Judgement move = Coach.judge(round, cell);
                if (move.note() == null ? move.isMistake() : !isTrue(move, round, round.play(cell))) {
                    untrue.add(round + ": " + move);
                }
                Optional.ofNullable(move.note()).ifPresent(given::add);
            }
        }
        assertThat(untrue).isEmpty();
        return given;
    }

    /** Checks a note against the rules as a person would, by playing moves and reading boards. */
    private static boolean isTrue(Judgement move, Round before, Round after) {
        int cell = move.cell();
        boolean sound = !move.isMistake();
        return switch (move.note()) {
            case WIN -> isWon(after);
            case BLOCK ->
                sound
                        && !after.isOver()
                        && completions(before, move.mark().other()).contains(cell);
            case FORK -> move.after() == WIN && isFork(after);
            case BLOCKED_FORK -> sound && hadFork(before, move.mark().other()) && !canFork(after);
            case CENTRE -> sound && move.after() != LOSS && cell == 4;
            case CORNER -> sound && move.after() != LOSS && Set.of(0, 2, 6, 8).contains(cell);
            case TRAP -> move.after() == WIN && !isWon(after) && !isFork(after);
            case MISSED_WIN -> canWin(before) && !isWon(after);
            case MISSED_BLOCK ->
                completions(before, move.mark().other()).stream()
                        .anyMatch(threat -> threat != cell && isWon(after.play(threat)));
            case MISSED_FORK -> !sound && canFork(before);
            case MISSED_TRAP -> !sound && move.before() == WIN && !canWin(before) && !canFork(before);
            case ALLOWED_FORK -> !sound && forcesFork(after);
            case ALLOWED_TRAP -> !sound && move.after() == LOSS && !canWin(after);
        };
    }

    private static boolean isWon(Round round) {
        return round.isOver() && Games.winner(round) != null;
    }

    private static boolean canWin(Round round) {
        return round.legalMoves().stream().anyMatch(cell -> isWon(round.play(cell)));
    }

    /** The empty cells that would complete a line of this player's marks, leaving out one that is about to vanish. */
    private static Set<Integer> completions(Round round, Mark mark) {
        return completions(
                round,
                cell -> round.board().at(cell).equals(Optional.of(mark))
                        && !round.nextToVanish(mark).equals(OptionalInt.of(cell)));
    }

    private static Set<Integer> completions(Round round, IntPredicate held) {
        var cells = new HashSet<Integer>();
        for (List<Integer> line : PlainUltimate.LINES) {
            List<Integer> open = line.stream().filter(cell -> !held.test(cell)).toList();
            if (open.size() == 1 && round.board().at(open.get(0)).isEmpty()) {
                cells.addAll(open);
            }
        }
        return cells;
    }

    private static boolean isFork(Round after) {
        return !after.isOver()
                && !canWin(after)
                && completions(after, after.mover().other()).size() > 1;
    }

    private static boolean canFork(Round round) {
        return round.legalMoves().stream().anyMatch(cell -> isFork(round.play(cell)));
    }

    private static boolean hadFork(Round round, Mark mark) {
        return round.legalMoves().stream()
                .anyMatch(extra -> completions(
                                        round,
                                        cell -> cell == extra
                                                || round.board().at(cell).equals(Optional.of(mark)))
                                .size()
                        > 1);
    }

    private static boolean forcesFork(Round round) {
        return canFork(round)
                || round.legalMoves().stream()
                        .map(round::play)
                        .anyMatch(next -> !next.isOver()
                                && next.legalMoves().stream()
                                        .map(next::play)
                                        .allMatch(reply -> canWin(reply) || forcesFork(reply)));
    }
}
