package noughts.server.protocol;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import noughts.engine.Mark;
import noughts.engine.Round;
import noughts.server.lobby.Entry.ChatLine;
import noughts.server.lobby.Entry.Scoresheet;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Presence;
import noughts.server.lobby.Refusal;
import noughts.server.lobby.Remark;
import noughts.server.lobby.SeatRequest;
import org.jspecify.annotations.Nullable;

/** Writes what the server sends, as UTF-8, so that one encoding serves all of a lobby's sockets. */
public final class ToClient {

    private ToClient() {}

    public static byte[] pong() {
        return message("pong", json -> {});
    }

    public static byte[] you(Set<Mark> marks, String build) {
        return message("you", json -> {
            json.marks("marks", marks);
            json.put("build", build);
        });
    }

    public static byte[] state(Lobby lobby, @Nullable Long msLeft) {
        return Json.of(json -> StateJson.state(json, lobby, msLeft));
    }

    public static byte[] presence(Presence presence, @Nullable Long claimInMs) {
        return message("presence", json -> {
            json.marks("online", presence.online());
            json.put("watchers", presence.watchers());
            if (claimInMs != null) {
                json.put("claimInMs", claimInMs);
            }
        });
    }

    public static byte[] chat(ChatLine line) {
        return message("chat", json -> {
            json.put("seq", line.seq());
            json.put("mark", line.mark());
            if (line.remark() instanceof Remark.Words words) {
                json.put("text", words.text());
            } else {
                json.put("reaction", (Remark.Reaction) line.remark());
            }
        });
    }

    public static byte[] seatRequest(SeatRequest request) {
        return message("seatRequest", json -> request(json, request));
    }

    public static byte[] seatAnswer(SeatRequest request, boolean accepted, boolean lapsed) {
        return message("seatAnswer", json -> {
            request(json, request);
            json.put("accepted", accepted);
            if (lapsed) {
                json.put("lapsed", true);
            }
        });
    }

    public static byte[] error(Refusal refusal) {
        return message("error", json -> {
            json.put("code", refusal.reason());
            json.put("message", refusal.getMessage());
        });
    }

    /** A refusal as an RFC 9457 problem. */
    public static byte[] problem(Refusal refusal, int status, String title) {
        return Json.of(json -> {
            json.put("type", "about:blank");
            json.put("title", title);
            json.put("status", status);
            json.put("code", refusal.reason());
            json.put("detail", refusal.getMessage());
        });
    }

    public static byte[] created(Lobby lobby, String url) {
        return Json.of(json -> {
            json.put("code", lobby.code().value());
            json.put("url", url);
            json.object("state", () -> StateJson.state(json, lobby, null));
        });
    }

    public static byte[] rounds(List<Scoresheet> rounds) {
        return Json.of(json -> json.objects("rounds", rounds, (each, sheet) -> StateJson.round(each, sheet, null)));
    }

    public static byte[] analysis(Round round) {
        return Json.of(json -> AnalysisJson.analysis(json, round));
    }

    private static void request(Json json, SeatRequest request) throws IOException {
        json.put("request", request.id());
        json.put("mark", request.mark());
    }

    private static byte[] message(String type, Json.Document fields) {
        return Json.of(json -> {
            json.put("type", type);
            fields.write(json);
        });
    }
}
