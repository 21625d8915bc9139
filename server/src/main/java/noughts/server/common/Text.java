package noughts.server.common;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What names and chat lines have in common. */
public final class Text {
    private static final Pattern CHARACTER = Pattern.compile("\\X");
    private static final Pattern FIRST_TO_LAST_INK =
            Pattern.compile("\\P{IsWhite_Space}(?:.*\\P{IsWhite_Space})?", Pattern.DOTALL);
    // Format and unassigned characters stay legal: joiners are the first, and new emoji the second.
    private static final Pattern FORBIDDEN =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");
    /** White space and Unicode's Default_Ignorable_Code_Point, which Java's patterns don't know. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{IsWhite_Space}\\u00AD\\u034F\\u061C\\u115F\\u1160"
            + "\\u17B4\\u17B5\\u180B-\\u180F\\u200B-\\u200F\\u2060-\\u206F\\u3164\\uFE00-\\uFE0F\\uFEFF\\uFFA0"
            + "\\uFFF0-\\uFFF8\\x{1BCA0}-\\x{1BCA3}\\x{1D173}-\\x{1D17A}\\x{E0000}-\\x{E0FFF}]*+");

    private Text() {}

    public static String trim(String text) {
        Matcher ink = FIRST_TO_LAST_INK.matcher(text);
        return ink.find() ? ink.group() : "";
    }

    /** Refuses text that is unsafe to show, shows nothing, or is too long as a person counts. */
    public static void check(String text, String field, int mostCharacters, Refusal.Reason reason) throws Refusal {
        reason.unless(
                !FORBIDDEN.matcher(text).find(),
                field + " must not hold control characters, direction overrides or lone surrogates");
        reason.unless(!INVISIBLE.matcher(text).matches(), field + " must have a visible character");
        reason.unless(
                CHARACTER.matcher(text).results().count() <= mostCharacters,
                field + " must be at most " + mostCharacters + " characters");
    }
}
