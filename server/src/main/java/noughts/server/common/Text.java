package noughts.server.common;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The checks and clean-up that names and chat messages share. */
public final class Text {
    private static final Pattern CHARACTER = Pattern.compile("\\X");
    private static final Pattern INSIDE_OUTER_SPACE =
            Pattern.compile("\\P{IsWhite_Space}(?:.*\\P{IsWhite_Space})?", Pattern.DOTALL);
    // Format characters are allowed because joiners are among them, and unassigned ones because new emoji are.
    private static final Pattern FORBIDDEN =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");
    /** White space and Unicode's Default_Ignorable_Code_Point, which Java's patterns don't know. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{IsWhite_Space}\\u00AD\\u034F\\u061C\\u115F\\u1160"
            + "\\u17B4\\u17B5\\u180B-\\u180F\\u200B-\\u200F\\u2060-\\u206F\\u3164\\uFE00-\\uFE0F\\uFEFF\\uFFA0"
            + "\\uFFF0-\\uFFF8\\x{1BCA0}-\\x{1BCA3}\\x{1D173}-\\x{1D17A}\\x{E0000}-\\x{E0FFF}]++");

    private static final Pattern SPACE = Pattern.compile("\\p{IsWhite_Space}");

    private Text() {}

    public static String trim(String text) {
        Matcher inside = INSIDE_OUTER_SPACE.matcher(text);
        return inside.find() ? inside.group() : "";
    }

    /** Removes invisible characters, and replaces each run of white space with one plain space. */
    static String withoutInvisible(String text) {
        return INVISIBLE
                .matcher(text)
                .replaceAll(gap -> SPACE.matcher(gap.group()).find() ? " " : "")
                .strip();
    }

    /** As many whole characters from the start as keep within both limits. */
    static String truncate(String text, int mostCharacters, int mostCodePoints) {
        int end = CHARACTER
                .matcher(text)
                .results()
                .limit(mostCharacters)
                .mapToInt(MatchResult::end)
                .filter(index -> text.codePointCount(0, index) <= mostCodePoints)
                .max()
                .orElse(0);
        return text.substring(0, end);
    }

    /** Refuses text that is unsafe to show, is invisible, or has too many user-perceived characters. */
    public static void check(String text, String field, int mostCharacters, Refusal.Reason reason) throws Refusal {
        reason.unless(
                !FORBIDDEN.matcher(text).find(),
                field + " must not hold control characters, direction overrides or lone surrogates");
        reason.unless(!text.isEmpty() && !INVISIBLE.matcher(text).matches(), field + " must have a visible character");
        reason.unless(
                CHARACTER.matcher(text).results().count() <= mostCharacters,
                field + " must be at most " + mostCharacters + " characters");
    }
}
