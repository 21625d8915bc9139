package noughts.server.moderation;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Formats values so that they are safe to print on a terminal. */
final class TerminalText {
    /**
     * Characters that could move the cursor, reorder or hide text, or end the quotation. Joiners are allowed, since
     * many words need them.
     */
    private static final Pattern UNSAFE =
            Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}\"\\\\&&[^\\u200C\\u200D]]");

    private TerminalText() {}

    /** Quotes and escapes typed text, since a stored row may not have passed the server's checks. */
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
