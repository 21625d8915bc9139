package noughts.server.moderation;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes values for a terminal. */
final class Terminal {
    /** Whatever could move the cursor, reorder a line, hide or end the quotation. Joiners are part of many words. */
    private static final Pattern UNSAFE =
            Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}\"\\\\&&[^\\u200C\\u200D]]");

    private Terminal() {}

    /** Text that somebody typed. A row may not have come through the server's checks. */
    static String quoted(String text) {
        return '"' + UNSAFE.matcher(text).replaceAll(found -> Matcher.quoteReplacement(escaped(found.group()))) + '"';
    }

    static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private static String escaped(String character) {
        return character.equals("\"") || character.equals("\\")
                ? "\\" + character
                : "\\u{%X}".formatted(character.codePointAt(0));
    }
}
