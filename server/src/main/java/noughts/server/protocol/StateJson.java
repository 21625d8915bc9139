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
import noughts.server.lobby.state.Rules;
import noughts.server.lobby.state.Series;
import noughts.server.lobby.state.Tally;
import noughts.server.lobby.state.Turn.Offer;
import noughts.server.lobby.state.Turn.Proposal;
import org.jspecify.annotations.Nullable;

/** Writes a {@code state} message. Every move sends one, so it is streamed and not built from records. */
final class StateJson {
    private StateJson() {}

    static void state(JsonWriter json, Lobby lobby, @Nullable Long msLeft) throws IOException {
        Series series = lobby.series();
        json.put("type", "state");
        json.put("code", lobby.code().value());
        json.put("version", lobby.version());
        json.put("turn", lobby.turn().number());
        json.put("phase", lobby.phase());
        Code room = lobby.room();
        if (room != null) {
            json.put("room", room.value());
            json.put("paused", lobby.isPaused());
        }
        if (lobby.isBetweenStrangers()) {
            json.put("strangers", true);
        }
        json.put("host", lobby.creator());
        json.object("rules", () -> rules(json, lobby.rules()));
        json.object("seats", () -> seats(json, lobby));
        json.object("match", () -> match(json, series));
        json.object("tally", () -> tally(json, series == null ? Tally.ZERO : series.tally()));
        json.objectOrNull("round", series, (round, started) -> {
            boolean hasClock = lobby.rules().turnSeconds() > 0;
            round(round, started.scoresheet(), hasClock ? msLeft : null);
            if (!hasClock && msLeft != null) {
                round.putOrNull("idleMsLeft", msLeft);
            }
        });
        json.objectOrNull("offer", lobby.turn().offer(), StateJson::offer);
        json.objects("declined", lobby.turn().declined(), StateJson::offer);
        json.objectOrNull("proposal", lobby.turn().proposal(), StateJson::proposal);
    }

    static void round(JsonWriter json, Scoresheet sheet, @Nullable Long msLeft) throws IOException {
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

    /** Writes all the fields that are needed to draw a position. */
    static void board(JsonWriter json, Round round) throws IOException {
        marks(json, round);
        json.cells("legal", round.legalMoves());
        json.objectOrNull("result", round.result().orElse(null), StateJson::result);
    }

    /** Writes the marks on the board, and the board's shape. */
    static void marks(JsonWriter json, Round round) throws IOException {
        json.put("board", round.board().text());
        OptionalInt width = round.game().width();
        if (width.isPresent()) {
            json.put("width", width.getAsInt());
        }
        Optional<String> smallBoards = round.smallBoards();
        if (smallBoards.isPresent()) {
            json.put("boards", smallBoards.get());
        }
        if (round.game().vanishes()) {
            json.object("nextToVanish", () -> {
                for (Mark mark : Mark.values()) {
                    json.putOrNull(Spelling.of(mark), nextToVanish(round, mark));
                }
            });
        }
    }

    private static @Nullable Integer nextToVanish(Round round, Mark mark) {
        OptionalInt cell = round.nextToVanish(mark);
        return cell.isPresent() ? cell.getAsInt() : null;
    }

    private static void rules(JsonWriter json, Rules rules) throws IOException {
        json.put("opponent", rules.opponent());
        json.put("bestOf", rules.matchFormat().bestOf());
        json.put("turnSeconds", rules.turnSeconds());
        json.put("variant", rules.matchFormat().variant());
        json.put("tiebreak", rules.matchFormat().tiebreak());
        json.put("chat", rules.chat());
        json.put("pace", rules.pace());
    }

    private static void seats(JsonWriter json, Lobby lobby) throws IOException {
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

    private static void match(JsonWriter json, @Nullable Series series) throws IOException {

        json.put("number", series == null ? 1 : series.number());
        json.put("round", series == null ? 0 : series.match().roundNumber());
        score(json, series == null ? Score.ZERO : series.match().score());
        json.objectOrNull(
                "result", series == null ? null : series.match().outcome().orElse(null), StateJson::outcome);
    }

    private static void tally(JsonWriter json, Tally tally) throws IOException {
        json.put("X", tally.x());
        json.put("O", tally.o());
        json.put("level", tally.level());
    }

    static void score(JsonWriter json, Score score) throws IOException {
        json.object("score", () -> {
            json.put("X", score.x());
            json.put("O", score.o());
            json.put("draws", score.draws());
        });
    }

    private static void outcome(JsonWriter json, Match.Outcome outcome) throws IOException {
        json.put("winner", outcome.winner());
        json.put("reason", outcome.abandoned() ? "abandoned" : "score");
    }

    static void result(JsonWriter json, Result result) throws IOException {
        json.put("winner", result.winner());
        json.put("reason", result.reason());
        json.lines("lines", result.lines());
    }

    private static void offer(JsonWriter json, Offer offer) throws IOException {
        json.put("by", offer.by());
        json.put("what", offer.what());
    }

    private static void proposal(JsonWriter json, Proposal proposal) throws IOException {
        json.put("by", proposal.by());
        json.object("rules", () -> rules(json, proposal.rules()));
    }
}
