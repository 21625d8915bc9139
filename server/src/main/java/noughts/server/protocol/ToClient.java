package noughts.server.protocol;

import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.common.Site;

/** Writes what every socket and route has in common. */
public final class ToClient {
    record Pong(String type) {}

    record ErrorMessage(String type, Refusal.Reason code, String message) {}

    record Problem(String type, String title, int status, Refusal.Reason code, String detail) {}

    record KindOf(String code, CodeKind kind) {}

    private ToClient() {}

    public static byte[] pong() {
        return Messages.write(new Pong("pong"));
    }

    public static byte[] site(Site site) {
        return Messages.write(site);
    }

    public static byte[] error(Refusal refusal) {
        return Messages.write(new ErrorMessage("error", refusal.reason(), refusal.getMessage()));
    }

    public static byte[] kindOf(Code code, CodeKind kind) {
        return Messages.write(new KindOf(code.value(), kind));
    }

    /** A refusal as an RFC 9457 problem. */
    public static byte[] problem(Refusal refusal, int status, String title) {
        return Messages.write(new Problem("about:blank", title, status, refusal.reason(), refusal.getMessage()));
    }
}
