package noughts.server.protocol;

import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.common.Site;

/** Writes the messages that aren't particular to lobbies, rooms or seeking. */
public final class ToClient {
    record Pong(String type) {}

    record ErrorMessage(String type, Refusal.Reason code, String message) {}

    record Problem(String type, String title, int status, Refusal.Reason code, String detail) {}

    record KindOf(String code, CodeKind kind) {}

    private ToClient() {}

    public static byte[] pong() {
        return RecordJson.write(new Pong("pong"));
    }

    public static byte[] site(Site site) {
        return RecordJson.write(site);
    }

    public static byte[] error(Refusal refusal) {
        return RecordJson.write(new ErrorMessage("error", refusal.reason(), refusal.getMessage()));
    }

    public static byte[] kindOf(Code code, CodeKind kind) {
        return RecordJson.write(new KindOf(code.value(), kind));
    }

    /** A refusal as an RFC 9457 problem. */
    public static byte[] problem(Refusal refusal, int status, String title) {
        return RecordJson.write(new Problem("about:blank", title, status, refusal.reason(), refusal.getMessage()));
    }

    /** The kinds of entity that a code can identify. */
    public enum CodeKind {
        LOBBY,
        ROOM
    }
}
