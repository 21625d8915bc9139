package noughts.server.protocol;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import noughts.engine.Variant;
import noughts.server.common.Key;
import noughts.server.common.Refusal;

/** Reads what somebody who seeks an opponent sends. */
public final class FromSeeker {
    public record Seek(Key key, Variant variant) {}

    private FromSeeker() {}

    public static Seek first(String json) throws Refusal {
        Fields fields = Fields.parse(json);
        BAD_REQUEST.unless(fields.text("type").equals("seek"), "type must be seek in the first message");
        return new Seek(Key.of(fields.text("key")), fields.wordOr("variant", Variant.CLASSIC));
    }

    /** Refuses anything but a ping, which is all that may follow. */
    public static void requirePing(String json) throws Refusal {
        BAD_REQUEST.unless(Fields.parse(json).text("type").equals("ping"), "type must be ping after the first message");
    }
}
