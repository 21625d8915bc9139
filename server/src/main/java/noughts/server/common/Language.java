package noughts.server.common;

import java.util.Arrays;
import java.util.Locale;

/** The languages that the page has a catalogue for. */
public enum Language {
    EN,
    ES,
    FR,
    DE,
    PT,
    NB,
    UK,
    RU,
    ZH,
    AR;

    /** The language of a tag such as "es" or "es-MX", or English if the page doesn't have it. */
    public static Language of(String tag) {
        // Splitting by a regular expression would add its implementation to the browser's engine.
        String dashed = tag.strip().toLowerCase(Locale.ROOT).replace('_', '-') + "-";
        String code = dashed.substring(0, dashed.indexOf('-'));
        if (code.equals("no") || code.equals("nn")) {
            return NB;
        }
        return Arrays.stream(values())
                .filter(language -> language.code().equals(code))
                .findAny()
                .orElse(EN);
    }

    /** The name of its catalogue files, without the extension. */
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
