package noughts.server.lobby.state;

import static java.nio.charset.StandardCharsets.UTF_8;
import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import noughts.server.common.Refusal;
import noughts.server.common.Text;

/** The content of a chat message: typed text or a preset reaction. */
public sealed interface ChatContent {
    record Words(String text) implements ChatContent {
        private static final int MOST_CHARACTERS = 300;
        private static final int MOST_BYTES = 2000;

        public static Words parse(String typed) throws Refusal {
            String text = Text.trim(typed);
            Text.check(text, "text", MOST_CHARACTERS, BAD_REQUEST);
            BAD_REQUEST.unless(
                    text.getBytes(UTF_8).length <= MOST_BYTES, "text must be at most " + MOST_BYTES + " bytes");
            return new Words(text);
        }
    }

    enum Reaction implements ChatContent {
        HELLO,
        NICE,
        WOW,
        OOPS,
        THINKING,
        LAUGH,
        THANKS,
        GG
    }
}
