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

/** Writes what the server sends. */
public final class ToClient {
    public static final String PONG = message("pong", json -> {});

    private ToClient() {}

    public static String you(Set<Mark> marks, String build) {
        return message("you", json -> {
            json.marks("marks", marks);
            json.put("build", build);
        });
    }

    public static String state(Lobby lobby, @Nullable Long msLeft) {
        return Json.of(json -> StateJson.state(json, lobby, msLeft));
    }

    public static String presence(Presence presence, @Nullable Long claimInMs) {
        return message("presence", json -> {
            json.marks("online", presence.online());
            json.put("watchers", presence.watchers());
            if (claimInMs != null) {
                json.put("claimInMs", claimInMs);
            }
        });
    }

    public static String chat(ChatLine line) {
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

    public static String seatRequest(SeatRequest request) {
        return message("seatRequest", json -> request(json, request));
    }

    public static String seatAnswer(SeatRequest request, boolean accepted) {
        return message("seatAnswer", json -> {
            request(json, request);
            json.put("accepted", accepted);
        });
    }

    public static String error(Refusal refusal) {
        return message("error", json -> {
            json.put("code", refusal.reason());
            json.put("message", refusal.getMessage());
        });
    }

    /** A refusal as an RFC 9457 problem. */
    public static String problem(Refusal refusal, int status, String title) {
        return Json.of(json -> {
            json.put("type", "about:blank");
            json.put("title", title);
            json.put("status", status);
            json.put("code", refusal.reason());
            json.put("detail", refusal.getMessage());
        });
    }

    public static String created(Lobby lobby, String url) {
        return Json.of(json -> {
            json.put("code", lobby.code().value());
            json.put("url", url);
            json.object("state", () -> StateJson.state(json, lobby, null));
        });
    }

    public static String rounds(List<Scoresheet> rounds) {
        return Json.of(json -> json.objects("rounds", rounds, (each, sheet) -> StateJson.round(each, sheet, null)));
    }

    public static String analysis(Round round) {
        return Json.of(json -> AnalysisJson.analysis(json, round));
    }

    private static void request(Json json, SeatRequest request) throws IOException {
        json.put("request", request.id());
        json.put("mark", request.mark());
    }

    private static String message(String type, Json.Document fields) {
        return Json.of(json -> {
            json.put("type", type);
            fields.write(json);
        });
    }
}
