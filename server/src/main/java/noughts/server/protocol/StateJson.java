package noughts.server.protocol;

import java.io.IOException;
import java.util.Optional;
import java.util.OptionalInt;
import noughts.engine.Mark;
import noughts.engine.Match;
import noughts.engine.Result;
import noughts.engine.Round;
import noughts.engine.Score;
import noughts.server.common.Code;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.state.LobbyEntry.Scoresheet;
import noughts.server.lobby.state.Offer;
import noughts.server.lobby.state.Proposal;
import noughts.server.lobby.state.Rules;
import noughts.server.lobby.state.Series;
import org.jspecify.annotations.Nullable;

/** The shape of a {@code state} message. Every move sends one, so it is streamed and not built from records. */
final class StateJson {
    private StateJson() {}

    static void state(Json json, Lobby lobby, @Nullable Long msLeft) throws IOException {
        Series series = lobby.series();
        json.put("type", "state");
        json.put("code", lobby.code().value());
        json.put("version", lobby.version());
        json.put("turn", lobby.turn().number());
        json.put("phase", lobby.phase());
        Code room = lobby.room();
        if (room != null) {
            json.put("room", room.value());
        }
        if (lobby.isBetweenStrangers()) {
            json.put("strangers", true);
        }
        json.put("host", lobby.host());
        json.object("rules", () -> rules(json, lobby.rules()));
        json.object("seats", () -> seats(json, lobby));
        json.object("match", () -> match(json, series));
        json.objectOrNull("round", series, (round, started) -> round(round, started.scoresheet(), msLeft));
        json.objectOrNull("offer", lobby.turn().offer(), StateJson::offer);
        json.objects("declined", lobby.turn().declined(), StateJson::offer);
        json.objectOrNull("proposal", lobby.turn().proposal(), StateJson::proposal);
    }

    static void round(Json json, Scoresheet sheet, @Nullable Long msLeft) throws IOException {
        Round round = sheet.round();
        json.put("match", sheet.match());
        json.put("number", sheet.number());
        json.put("variant", round.variant());
        json.put("opener", round.opener());
        json.cells("moves", round.moves());
        json.put("given", sheet.given());
        json.put("takeBacks", sheet.takeBacks());
        json.put("toMove", round.toMove().orElse(null));
        json.putOrNull("msLeft", msLeft);
        board(json, round);
    }

    /** All that it takes to draw a position. */
    static void board(Json json, Round round) throws IOException {
        marks(json, round);
        json.cells("legal", round.legalMoves());
        if (round.game().vanishes()) {
            json.object("nextToVanish", () -> {
                for (Mark mark : Mark.values()) {
                    json.putOrNull(Spelling.of(mark), nextToVanish(round, mark));
                }
            });
        }
        json.objectOrNull("result", round.result().orElse(null), StateJson::result);
    }

    /** What stands on the board, and the board's shape. */
    static void marks(Json json, Round round) throws IOException {
        json.put("board", round.board().text());
        OptionalInt width = round.game().width();
        if (width.isPresent()) {
            json.put("width", width.getAsInt());
        }
        Optional<String> smallBoards = round.smallBoards();
        if (smallBoards.isPresent()) {
            json.put("boards", smallBoards.get());
        }
    }

    private static @Nullable Integer nextToVanish(Round round, Mark mark) {
        OptionalInt cell = round.nextToVanish(mark);
        return cell.isPresent() ? cell.getAsInt() : null;
    }

    private static void rules(Json json, Rules rules) throws IOException {
        json.put("opponent", rules.opponent());
        json.put("bestOf", rules.format().bestOf());
        json.put("turnSeconds", rules.turnSeconds());
        json.put("variant", rules.format().variant());
        json.put("tiebreak", rules.format().tiebreak());
        json.put("chat", rules.chat());
    }

    private static void seats(Json json, Lobby lobby) throws IOException {
        for (Mark mark : Mark.values()) {
            json.objectOrNull(Spelling.of(mark), lobby.seats().of(mark), (fields, seat) -> {
                fields.put("name", seat.name().value());
                fields.put("bot", seat.bot());
                fields.put("ready", lobby.isReady(mark));
                if (seat.left()) {
                    fields.put("left", true);
                }
            });
        }
    }

    private static void match(Json json, @Nullable Series series) throws IOException {

        json.put("number", series == null ? 1 : series.number());
        json.put("round", series == null ? 0 : series.match().roundNumber());
        score(json, series == null ? Score.ZERO : series.match().score());
        json.objectOrNull(
                "result", series == null ? null : series.match().outcome().orElse(null), StateJson::outcome);
    }

    static void score(Json json, Score score) throws IOException {
        json.object("score", () -> {
            json.put("X", score.x());
            json.put("O", score.o());
            json.put("draws", score.draws());
        });
    }

    private static void outcome(Json json, Match.Outcome outcome) throws IOException {
        json.put("winner", outcome.winner());
        json.put("reason", outcome.abandoned() ? "abandoned" : "score");
    }

    static void result(Json json, Result result) throws IOException {
        json.put("winner", result.winner());
        json.put("reason", result.reason());
        json.lines("lines", result.lines());
    }

    private static void offer(Json json, Offer offer) throws IOException {
        json.put("by", offer.by());
        json.put("what", offer.what());
    }

    private static void proposal(Json json, Proposal proposal) throws IOException {
        json.put("by", proposal.by());
        json.object("rules", () -> rules(json, proposal.rules()));
    }
}
