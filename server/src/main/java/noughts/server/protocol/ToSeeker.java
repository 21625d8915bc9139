package noughts.server.protocol;

import noughts.server.common.Code;

/** Writes what the server sends to somebody who seeks an opponent. */
public final class ToSeeker {
    record Seeking(String type) {}

    record Matched(String type, String code) {}

    private ToSeeker() {}

    public static byte[] seeking() {
        return RecordJson.write(new Seeking("seeking"));
    }

    public static byte[] matched(Code lobby) {
        return RecordJson.write(new Matched("matched", lobby.value()));
    }
}
