package noughts.server.common;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Normalises a typed or pasted {@link Code}. It is a class of its own, so that the browser's engine can use codes
 * without including regular expressions.
 */
final class TypedCode {
    private static final int LONGEST_INPUT = 64;

    // The three that Crockford base 32 replaces, then the Cyrillic and Greek capitals that look like Latin ones.
    private static final String LOOK_ALIKES = "OIL" + "АВСЕНІЈКМОРЅТХУЗ" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";
    private static final String REPLACEMENTS = "011" + "ABCEH1JKM0PSTXY3" + "ABEZH1KMN0PTYX";

    private static final Pattern SEPARATORS = Pattern.compile("[\\p{IsWhite_Space}\\p{Pd}\\p{Cf}\\u2212\\u30FC]");
    /** What often comes with a pasted link: quotes, brackets, a full stop, or a parameter with no question mark. */
    private static final Pattern SURROUNDINGS = Pattern.compile("^[\\p{P}\\p{S}]+|[\\p{P}\\p{S}]*(?:&.*)?$");

    private TypedCode() {}

    static String normalise(String typed) {
        String start = typed.substring(0, Math.min(typed.length(), LONGEST_INPUT));
        String plain = Normalizer.normalize(start, Normalizer.Form.NFKC).toUpperCase(Locale.ROOT);
        String bare =
                SURROUNDINGS.matcher(SEPARATORS.matcher(plain).replaceAll("")).replaceAll("");
        var code = new StringBuilder();
        bare.chars().map(TypedCode::canonical).forEach(code::appendCodePoint);
        return code.toString();
    }

    private static int canonical(int typed) {
        if (Character.isDigit(typed)) {
            return '0' + Character.digit(typed, 10);
        }
        int index = LOOK_ALIKES.indexOf(typed);
        return index < 0 ? typed : REPLACEMENTS.charAt(index);
    }
}
