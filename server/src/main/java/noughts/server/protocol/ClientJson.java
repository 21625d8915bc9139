package noughts.server.protocol;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import java.util.Map;
import noughts.server.common.Key;
import noughts.server.common.Name;
import noughts.server.common.Refusal;
import noughts.server.lobby.state.ChatContent;
import org.jspecify.annotations.Nullable;

/** Parses a client's JSON text into {@link Fields}, and checks every key, name and chat message. */
final class ClientJson implements Fields.TextParser {
    private static final int DEEPEST = 8;
    private static final ObjectReader READER = new ObjectMapper(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .maxNumberLength(FromClient.MOST_BYTES)
                            .build())
                    .build())
            .readerFor(Object.class)
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    static Map<?, ?> object(String json) throws Refusal {
        try {
            if (!json.isBlank() && READER.readValue(json) instanceof Map<?, ?> object) {
                return object;
            }
            throw BAD_REQUEST.because("expected a JSON object");
        } catch (StreamConstraintsException e) {
            throw BAD_REQUEST.because("JSON must not be nested more than " + DEEPEST + " deep");
        } catch (JsonProcessingException e) {
            throw BAD_REQUEST.because("expected one well-formed JSON object, with no repeated field or trailing text");
        }
    }

    @Override
    public Key key(Fields fields) throws Refusal {
        return Key.of(fields.text("key"));
    }

    @Override
    public @Nullable Name name(String typed, String field) throws Refusal {
        return Name.parse(typed, field).orElse(null);
    }

    @Override
    public ChatContent chat(String typed) throws Refusal {
        return ChatContent.Words.parse(typed);
    }
}
