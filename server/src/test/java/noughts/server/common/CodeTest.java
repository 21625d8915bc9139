package noughts.server.common;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CodeTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "K7QM10PA",
                "k7qm-10pa",
                " K7QM 10PA\n",
                "K7QM–IOPA",
                "k7qm\u00A0lopa",
                "K7QM\u2212\u200B10PA",
                "Ｋ７ＱＭ１０ＰＡ",
                "К7QМ-1ОРА",
                "к7qм-1ора",
                "K٧QM-١٠PA",
                "(K7QM-10PA).",
                "<K7QM10PA>",
                "“K7QM-10PA”",
                "K7QM10PA/",
                "K7QM10PA&utm=x"
            })
    void aCodeIsReadAsPeopleTypeIt(String typed) {
        assertThat(Code.parse(typed)).contains(new Code("K7QM10PA"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "K7QM10P", "K7QM10PAA", "K7QM10PU", "K7QM/10PA", "K7QM10P😀"})
    void anythingElseIsNoCode(String typed) {
        assertThat(Code.parse(typed)).isEmpty();
    }
}
