package noughts.server.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonRawValue;
import java.util.List;
import java.util.Set;
import noughts.engine.Mark;
import noughts.engine.Round;
import noughts.server.common.Presence;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.state.ChatContent;
import noughts.server.lobby.state.LobbyEntry.ChatLine;
import noughts.server.lobby.state.LobbyEntry.Scoresheet;
import noughts.server.lobby.state.SeatRequest;
import org.jspecify.annotations.Nullable;

/** Writes what the server sends about lobbies. */
public final class ToLobbyClient {
    /** How a seat request closed. */
    public enum RequestEnd {
        GRANTED,
        DECLINED,
        LAPSED
    }

    record You(String type, List<Mark> marks, String build) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Present(
            String type,
            List<Mark> online,
            int watchers,
            @Nullable Long claimInMs,
            @Nullable Long noShowInMs) {}

    record Said(String type, long seq, Mark mark, String text) {}

    record Reacted(String type, long seq, Mark mark, ChatContent.Reaction reaction) {}

    record SeatAsked(String type, String request, Mark mark) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record SeatAnswered(
            String type,
            String request,
            Mark mark,
            boolean accepted,
            @Nullable Boolean lapsed) {}

    record Created(String code, String url, @JsonRawValue String state) {}

    private ToLobbyClient() {}

    public static byte[] state(Lobby lobby, @Nullable Long msLeft) {
        return Json.of(json -> StateJson.state(json, lobby, msLeft));
    }

    public static byte[] you(Set<Mark> marks, String build) {
        return Messages.write(new You("you", inOrder(marks), build));
    }

    public static byte[] presence(Presence presence, @Nullable Long claimInMs, @Nullable Long noShowInMs) {
        return Messages.write(
                new Present("presence", inOrder(presence.online()), presence.watchers(), claimInMs, noShowInMs));
    }

    public static byte[] chat(ChatLine line) {
        return Messages.write(
                line.remark() instanceof ChatContent.Words words
                        ? new Said("chat", line.seq(), line.mark(), words.text())
                        : new Reacted("chat", line.seq(), line.mark(), (ChatContent.Reaction) line.remark()));
    }

    public static byte[] seatRequest(SeatRequest request) {
        return Messages.write(new SeatAsked("seatRequest", request.id(), request.mark()));
    }

    public static byte[] seatAnswer(SeatRequest request, RequestEnd end) {
        Boolean lapsed = end == RequestEnd.LAPSED ? true : null;
        return Messages.write(
                new SeatAnswered("seatAnswer", request.id(), request.mark(), end == RequestEnd.GRANTED, lapsed));
    }

    public static byte[] created(Lobby lobby, String url) {
        return Messages.write(new Created(lobby.code().value(), url, new String(state(lobby, null), UTF_8)));
    }

    public static byte[] rounds(List<Scoresheet> rounds) {
        return Json.of(json -> json.objects("rounds", rounds, (each, sheet) -> StateJson.round(each, sheet, null)));
    }

    public static byte[] analysis(Round round) {
        return Json.of(json -> AnalysisJson.analysis(json, round));
    }

    private static List<Mark> inOrder(Set<Mark> marks) {
        return marks.stream().sorted().toList();
    }
}
