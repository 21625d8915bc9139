package noughts.server.protocol;

import java.io.IOException;
import java.util.List;
import noughts.engine.Match;
import noughts.engine.Round;
import noughts.server.room.state.Pairing;

/** Writes the live boards of a room's tables. It streams them, to reuse the result and score of {@link StateJson}. */
public final class ToProjector {
    /** A table, and the match at it. */
    public record Board(Pairing table, Match match) {}

    private ToProjector() {}

    public static byte[] boards(List<Board> boards) {
        return JsonWriter.of(json -> {
            json.put("type", "boards");
            json.objects("boards", boards, ToProjector::board);
        });
    }

    private static void board(JsonWriter json, Board board) throws IOException {
        Round round = board.match().round();
        List<Integer> moves = round.moves();
        json.put("table", board.table().code().value());
        json.put("X", board.table().x().toString());
        json.put("O", board.table().o().toString());
        StateJson.marks(json, round);
        json.put("toMove", round.toMove().orElse(null));
        json.putOrNull("lastMove", moves.isEmpty() ? null : moves.get(moves.size() - 1));
        json.objectOrNull("result", round.result().orElse(null), StateJson::result);
        StateJson.score(json, board.match().score());
        json.put("over", board.match().isOver());
    }
}
