package noughts.server.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import noughts.server.lobby.state.ChatContent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TextTest {
    private static final String FAMILY = "👨\u200D👩\u200D👧\u200D👦";

    static Stream<String> goodNames() {
        return Stream.of(
                "Zoë",
                "محمد",
                "می\u200Cخواهم",
                "नमस्ते",
                "李小龙",
                "O'Brien <3",
                "a  b",
                "🫩",
                "🇳🇴".repeat(24),
                FAMILY.repeat(18),
                "❤\uFE0F",
                "x".repeat(24),
                "שלום\u200F");
    }

    static Stream<String> badNames() {
        return Stream.of(
                "x".repeat(25),
                FAMILY.repeat(19),
                "x" + "\u0301".repeat(128),
                "a\0b",
                "a\nb",
                "a\u0085b",
                "a\u2028b",
                "a\u202Eb",
                "a\u2066b",
                "a\uD800",
                "\uDC00a",
                "\u200B",
                "\u3164",
                "\u200D \uFE0F",
                "\uFEFF");
    }

    @ParameterizedTest
    @MethodSource("goodNames")
    void aNameInAnyScriptIsKeptExactly(String name) throws Refusal {
        assertThat(Name.parse(name)).contains(new Name(name));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("badNames")
    void anUnsafeInvisibleOrLongNameIsRefused(String name) {
        assertThatThrownBy(() -> Name.parse(name))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(Refusal.Reason.BAD_NAME));
    }

    @Test
    void aNameIsComposedAndTrimmedAndOnlyWhiteSpaceIsBlank() throws Refusal {
        assertThat(Name.parse("\u3000Zoe\u0308\u00A0\n")).contains(new Name("Zoë"));
        assertThat(Name.parse(" \t\u2003")).isEmpty();
    }

    @Test
    void aChatMessageHasThreeHundredCharactersAndTwoThousandBytes() throws Refusal {
        assertThat(ChatContent.Words.parse("é".repeat(300)).text()).hasSize(300);
        assertThat(ChatContent.Words.parse(FAMILY.repeat(80)).text().getBytes(UTF_8))
                .hasSize(2000);
        assertThatThrownBy(() -> ChatContent.Words.parse("é".repeat(301))).hasMessageContaining("300 characters");
        assertThatThrownBy(() -> ChatContent.Words.parse(FAMILY.repeat(80) + "!"))
                .hasMessageContaining("2000 bytes");
        assertThatThrownBy(() -> ChatContent.Words.parse(" ")).hasMessageContaining("visible");
    }
}
