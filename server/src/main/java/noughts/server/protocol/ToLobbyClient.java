package noughts.server.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonRawValue;
import java.util.List;
import java.util.Set;
import noughts.engine.Mark;
import noughts.server.common.Presence;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.state.ChatContent;
import noughts.server.lobby.state.LobbyEntry.ChatMessage;
import noughts.server.lobby.state.LobbyEntry.Scoresheet;
import noughts.server.lobby.state.Seats.SeatRequest;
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
    record PresenceJson(
            String type,
            List<Mark> online,
            int watchers,
            @Nullable Long claimInMs,
            @Nullable Long noShowInMs) {}

    record ChatJson(String type, long seq, Mark mark, String text) {}

    record ReactionJson(String type, long seq, Mark mark, ChatContent.Reaction reaction) {}

    record SeatRequestJson(String type, String request, Mark mark) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record SeatAnswerJson(
            String type,
            String request,
            Mark mark,
            boolean accepted,
            @Nullable Boolean lapsed) {}

    record Created(String code, String url, @JsonRawValue String state) {}

    private ToLobbyClient() {}

    public static byte[] state(Lobby lobby, @Nullable Long msLeft) {
        return JsonWriter.of(json -> StateJson.state(json, lobby, msLeft));
    }

    public static byte[] you(Set<Mark> marks, String build) {
        return RecordJson.write(new You("you", inOrder(marks), build));
    }

    public static byte[] presence(Presence presence, @Nullable Long claimInMs, @Nullable Long noShowInMs) {
        return RecordJson.write(
                new PresenceJson("presence", inOrder(presence.online()), presence.watchers(), claimInMs, noShowInMs));
    }

    public static byte[] chat(ChatMessage message) {
        return RecordJson.write(
                message.content() instanceof ChatContent.Words words
                        ? new ChatJson("chat", message.seq(), message.mark(), words.text())
                        : new ReactionJson(
                                "chat", message.seq(), message.mark(), (ChatContent.Reaction) message.content()));
    }

    public static byte[] seatRequest(SeatRequest request) {
        return RecordJson.write(new SeatRequestJson("seatRequest", request.id(), request.mark()));
    }

    public static byte[] seatAnswer(SeatRequest request, RequestEnd end) {
        Boolean lapsed = end == RequestEnd.LAPSED ? true : null;
        return RecordJson.write(
                new SeatAnswerJson("seatAnswer", request.id(), request.mark(), end == RequestEnd.GRANTED, lapsed));
    }

    public static byte[] created(Lobby lobby, String url) {
        return RecordJson.write(new Created(lobby.code().value(), url, new String(state(lobby, null), UTF_8)));
    }

    public static byte[] rounds(List<Scoresheet> rounds) {
        return JsonWriter.of(
                json -> json.objects("rounds", rounds, (each, sheet) -> StateJson.round(each, sheet, null)));
    }

    public static byte[] analysis(AnalysisRequest request) {
        return JsonWriter.of(json -> AnalysisJson.analysis(json, request));
    }

    private static List<Mark> inOrder(Set<Mark> marks) {
        return marks.stream().sorted().toList();
    }
}
