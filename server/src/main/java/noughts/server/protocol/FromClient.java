package noughts.server.protocol;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import noughts.server.common.Key;
import noughts.server.common.Refusal;
import org.jspecify.annotations.Nullable;

/** Reads the messages that lobbies and rooms share. Unknown fields are ignored, and all known ones are checked. */
public final class FromClient {
    /** The size limit of a frame or request body. */
    public static final int MOST_BYTES = 8 * 1024;

    /** A message after the first. */
    public sealed interface Message<C> {
        record Ping<C>() implements Message<C> {}

        record Request<C>(C command) implements Message<C> {}
    }

    interface CommandReader<C> {
        C read(String type, Fields fields) throws Refusal;
    }

    private FromClient() {}

    /** Reads a socket's first message, and returns its key if it has one. */
    public static @Nullable Key hello(String json) throws Refusal {
        Fields fields = Fields.parse(json);
        BAD_REQUEST.unless(fields.text("type").equals("hello"), "type must be hello in the first message");
        return fields.has("key") ? Key.of(fields.text("key")) : null;
    }

    static <C> Message<C> afterHello(String json, CommandReader<C> commands) throws Refusal {
        Fields fields = Fields.parse(json);
        String type = fields.text("type");
        BAD_REQUEST.unless(!type.equals("hello"), "type can be hello only in the first message");
        return type.equals("ping") ? new Message.Ping<>() : new Message.Request<>(commands.read(type, fields));
    }
}
