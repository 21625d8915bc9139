package noughts.engine;

import static noughts.engine.FourInARowGames.cellIn;
import static noughts.engine.FourInARowGames.columns;
import static noughts.engine.FourInARowGames.wins;
import static noughts.engine.Value.DRAW;
import static noughts.engine.Value.LOSS;
import static noughts.engine.Value.WIN;
import static noughts.engine.ai.BackwardProof.LATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import noughts.engine.games.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The coach of four and five in a row. */
class InARowCoachTest {
    @ParameterizedTest
    @EnumSource
    void everyLateMoveIsProven(FourInARowGames style) {
        for (Round game : reaching(LATE + 1, style.games(10))) {
            Analysis analysis = Coach.analyse(game, LATE);

            assertThat(analysis.prospects()).hasSize(game.moves().size() - LATE);
            assertThat(analysis.prospects())
                    .allSatisfy(each -> assertThat(each.values()).doesNotContainNull());
        }
    }

    @Test
    void theValueOfEachMoveAgreesWithAPlainSearch() {
        for (Round game : reaching(31, FourInARowGames.MIDDLE.games(80))) {
            var plain = new PlainFourInARow();
            Analysis analysis = Coach.analyse(game, 30);
            for (Round round : game.steps().subList(30, game.moves().size())) {
                assertThat(analysis.prospectsAt(round.moves().size())
                                .orElseThrow()
                                .values())
                        .as("%s", round)
                        .isEqualTo(round.legalMoves().stream()
                                .map(cell -> plain.valueOf(round, cell))
                                .toList());
            }
        }
    }

    @Test
    void aWholeGameIsConsistentAndAlwaysTheSame() {
        Round game = columns("4451236645543321177");
        List<Judgement> moves = Coach.review(game);

        assertThat(moves.get(0)).isEqualTo(new Judgement(Mark.X, 38, null, null, List.of(), null));
        for (int index = 1; index < moves.size(); index++) {
            Value before = moves.get(index).before();
            assertThat(moves.get(index - 1).after()).isEqualTo(before == null ? null : opposite(before));
            if (index >= 10 && before != null) {
                assertThat(before).isEqualTo(Solver.value(game.steps().get(index)));
            }
        }
        assertThat(moves.subList(10, LATE)).allMatch(move -> move.before() != null);
        assertThat(Coach.review(game)).isEqualTo(moves);
    }

    @Test
    void anEarlyForkIsSeenWithoutAProofOfTheOpening() {
        List<Judgement> moves = Coach.review(columns("4455362"));

        assertThat(moves.subList(3, 7))
                .extracting(Judgement::note)
                .containsExactly(Note.ALLOWED_FORK, Note.FORK, Note.BLOCK, Note.WIN);
        assertThat(moves.subList(3, 7)).extracting(Judgement::after).containsExactly(LOSS, WIN, LOSS, WIN);
    }

    @Test
    void anEarlyHintAvoidsTheMovesThatAreProvenToLose() {
        Round round = columns("445");

        assertThat(Coach.hint(round).cell()).isIn(cellIn(round, 3), cellIn(round, 6));
    }

    @Test
    void everyNoteIsTrueAndEveryMistakeHasOne() {
        var given = EnumSet.noneOf(Note.class);
        for (FourInARowGames style : FourInARowGames.values()) {
            for (Round game : reaching(21, style.games(120))) {
                List<Round> steps = game.steps();
                int index = 20;
                for (Judgement move : Coach.analyse(game, index).moves()) {
                    assertThat(move.after()).isLessThanOrEqualTo(move.before());
                    assertThat(move.best().contains(move.cell())).isEqualTo(!move.isMistake());
                    assertThat(isTrue(move, steps.get(index), steps.get(++index)))
                            .as("%s in %s", move, game)
                            .isTrue();
                    Optional.ofNullable(move.note()).ifPresent(given::add);
                }
            }
        }
        assertThat(EnumSet.complementOf(given)).containsExactly(Note.BLOCKED_FORK, Note.CENTRE, Note.CORNER);
    }

    @Test
    void followingHintsWinsEveryWonPosition() {
        var random = new Random(1);
        List<Round> won = reaching(19, FourInARowGames.CAREFUL.games(30)).stream()
                .map(game -> game.steps().get(18))
                .filter(round -> Solver.value(round) == WIN)
                .toList();
        assertThat(won).isNotEmpty();
        for (Round round : won) {
            Mark winner = round.mover();
            while (!round.isOver()) {
                List<Integer> legal = round.legalMoves();
                boolean followsHint = round.mover() == winner || random.nextInt(4) > 0;
                round = round.play(followsHint ? Coach.hint(round).cell() : legal.get(random.nextInt(legal.size())));
            }
            assertThat(Games.winner(round)).isEqualTo(winner);
        }
    }

    @Test
    void aHintWinsOrBlocksOrAtLeastDoesNotLoseAtOnce() {
        for (Round game : reaching(21, FourInARowGames.RANDOM.games(200))) {
            Analysis analysis = Coach.analyse(game, 20);
            for (Round round : game.steps().subList(20, game.moves().size())) {
                Judgement hint =
                        analysis.prospectsAt(round.moves().size()).orElseThrow().hint();
                List<Integer> safe = round.legalMoves().stream()
                        .filter(cell -> wins(round.play(cell)).isEmpty())
                        .toList();
                List<Integer> expected = List.of(wins(round), blocks(round), safe, round.legalMoves()).stream()
                        .filter(cells -> !cells.isEmpty())
                        .findFirst()
                        .orElseThrow();
                assertThat(hint.cell()).as("%s", round).isIn(expected).isIn(hint.best());
            }
        }
    }

    @Test
    void fiveInARowHasNotesButNoValues() {
        // X's four has one open end, at 4. O ignores it, X misses it, and O blocks it and later wins along the second
        // row.
        Round game =
                Round.of(Variant.FIVE_IN_A_ROW, Mark.X, List.of(0, 15, 1, 16, 2, 17, 3, 100, 200, 4, 202, 18, 204, 19));

        Analysis analysis = Coach.analyse(game, 6);

        assertThat(analysis.prospects()).isEmpty();
        assertThat(analysis.moves())
                .containsExactly(
                        new Judgement(Mark.X, 3, null, null, List.of(), null),
                        new Judgement(Mark.O, 100, null, null, List.of(4), Note.MISSED_BLOCK),
                        new Judgement(Mark.X, 200, null, null, List.of(4), Note.MISSED_WIN),
                        new Judgement(Mark.O, 4, null, null, List.of(4), Note.BLOCK),
                        new Judgement(Mark.X, 202, null, null, List.of(), null),
                        new Judgement(Mark.O, 18, null, null, List.of(), null),
                        new Judgement(Mark.X, 204, null, null, List.of(19), Note.MISSED_BLOCK),
                        new Judgement(Mark.O, 19, null, null, List.of(19), Note.WIN));
    }

    @Test
    void anIndexOutsideTheMovesIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Coach.analyse(columns("44"), 3))
                .withMessageContaining("from must be 0 to 2");
    }

    /** Checks a note against the rules, by playing moves. */
    private static boolean isTrue(Judgement move, Round before, Round after) {
        boolean isFree = wins(before).isEmpty() && blocks(before).isEmpty();
        boolean missesWin = isFree && move.before() == WIN && move.after() == DRAW;
        boolean allowsWin = isFree && move.isMistake() && move.after() == LOSS;
        if (move.note() == null) {
            return isFree && !move.isMistake() && move.after() != WIN;
        }
        return switch (move.note()) {
            case WIN -> after.isOver() && Games.winner(after) == move.mark();
            case MISSED_WIN -> !wins(before).isEmpty() && !wins(before).contains(move.cell());
            case BLOCK -> wins(before).isEmpty() && blocks(before).contains(move.cell());
            case MISSED_BLOCK ->
                wins(before).isEmpty()
                        && !blocks(before).isEmpty()
                        && wins(after).containsAll(blocks(before));
            case FORK -> isFree && move.after() == WIN && isFork(after);
            case TRAP -> isFree && move.after() == WIN && !isFork(after);
            case MISSED_FORK -> missesWin && canFork(before);
            case MISSED_TRAP -> missesWin && !canFork(before);
            case ALLOWED_FORK -> isFree && move.after() == LOSS && canFork(after);
            case ALLOWED_TRAP -> allowsWin && !(wins(after).isEmpty() && canFork(after));
            case BLOCKED_FORK, CENTRE, CORNER -> false;
        };
    }

    private static List<Integer> blocks(Round round) {
        Position passed = round.runningPosition().passed().orElseThrow();
        boolean theyMoveAgain = round.movesLeft() > 1;
        return round.legalMoves().stream()
                .filter(cell -> theyMoveAgain && passed.winsAt(cell))
                .toList();
    }

    private static boolean isFork(Round after) {
        return !after.isOver() && wins(after).isEmpty() && blocks(after).size() > 1;
    }

    private static boolean canFork(Round round) {
        return round.legalMoves().stream().anyMatch(cell -> isFork(round.play(cell)));
    }

    private static Value opposite(Value value) {
        return switch (value) {
            case WIN -> LOSS;
            case DRAW -> DRAW;
            case LOSS -> WIN;
        };
    }

    private static List<Round> reaching(int moves, List<Round> games) {
        List<Round> longEnough =
                games.stream().filter(game -> game.moves().size() >= moves).toList();
        assertThat(longEnough).isNotEmpty();
        return longEnough;
    }
}
