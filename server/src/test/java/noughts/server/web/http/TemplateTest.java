package noughts.server.web.http;

import static noughts.server.testing.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class TemplateTest {
    private static final String AWKWARD = "\"<b>&\\$1{{name}}";
    private static final Map<String, String> VALUES = Map.of("name", AWKWARD);

    @Test
    void aValueStaysInsideItsAttribute() {
        assertThat(new Template("<p title=\"{{name}}\">").asHtml(VALUES))
                .isEqualTo("<p title=\"&quot;&lt;b&gt;&amp;\\$1{{name}}\">");
    }

    @Test
    void aValueComesBackWholeFromJson() {
        String filled = new Template("{\"name\": \"{{name}}\"}").asJson(VALUES);

        assertThat(json(filled).get("name").asText()).isEqualTo(AWKWARD);
    }
}
