package noughts.server.protocol;

import java.util.ArrayList;
import java.util.List;
import noughts.engine.GameRound;
import noughts.engine.Mark;
import org.jspecify.annotations.Nullable;

/** The shape of an {@link Analysis} in a game without a coach: every position, and nothing that would take a search. */
record Replay(List<Move> moves, Analysis.@Nullable Prospects next, List<Position> positions) {
    static Replay of(GameRound round) {
        GameRound reached = round.game().start(round.opener());
        var moves = new ArrayList<Move>();
        var positions = new ArrayList<>(List.of(Position.of(reached)));
        for (int cell : round.moves()) {
            moves.add(new Move(reached.toMove().orElseThrow(), cell));
            reached = reached.play(cell);
            positions.add(Position.of(reached));
        }
        return new Replay(moves, null, positions);
    }

    record Move(Mark mark, int cell) {}

    record Position(
            String board,
            @Nullable String boards,
            List<Integer> legal,
            @Nullable Mark toMove,
            Analysis.@Nullable Ending result,
            Analysis.@Nullable Prospects next) {
        static Position of(GameRound round) {
            return new Position(
                    round.boardText(),
                    round.smallBoardsText().orElse(null),
                    round.legalMoves(),
                    round.toMove().orElse(null),
                    round.result().map(Analysis.Ending::of).orElse(null),
                    null);
        }
    }
}
