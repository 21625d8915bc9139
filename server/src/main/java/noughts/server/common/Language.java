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
        // No regular expression, since the browser's engine would have to include their implementation.
        String dashed = tag.strip().replace('_', '-') + "-";
        String code = dashed.substring(0, dashed.indexOf('-'));
        if (code.equalsIgnoreCase("no") || code.equalsIgnoreCase("nn")) {
            return NB;
        }
        return Arrays.stream(values())
                .filter(language -> language.name().equalsIgnoreCase(code))
                .findAny()
                .orElse(EN);
    }

    /** The name of its catalogue files, without the extension. */
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
