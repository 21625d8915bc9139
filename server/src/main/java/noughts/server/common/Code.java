package noughts.server.common;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/** What names a lobby, or any other durable thing: eight characters of Crockford base 32. */
public record Code(String value) {
    private static final String ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    private static final int LENGTH = 8;
    private static final int LONGEST_INPUT = 64;

    // Crockford's own three, then the Cyrillic and Greek capitals that are drawn like Latin ones.
    private static final String LOOK_ALIKES = "OIL" + "АВСЕНІЈКМОРЅТХУЗ" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";
    private static final String MEANT = "011" + "ABCEH1JKM0PSTXY3" + "ABEZH1KMN0PTYX";

    private static final Pattern SEPARATORS = Pattern.compile("[\\p{IsWhite_Space}\\p{Pd}\\p{Cf}\\u2212\\u30FC]");
    /** What sticks to a pasted link: quotes, brackets, a full stop, a parameter with no question mark. */
    private static final Pattern SURROUNDINGS = Pattern.compile("^[\\p{P}\\p{S}]+|[\\p{P}\\p{S}]*(?:&.*)?$");

    public static Code random(RandomGenerator random) {
        var code = new StringBuilder(LENGTH);
        random.ints(LENGTH, 0, ALPHABET.length()).forEach(index -> code.append(ALPHABET.charAt(index)));
        return new Code(code.toString());
    }

    /** Reads a code as people type and paste it. */
    public static Optional<Code> parse(String typed) {
        String start = typed.substring(0, Math.min(typed.length(), LONGEST_INPUT));
        String plain = Normalizer.normalize(start, Normalizer.Form.NFKC).toUpperCase(Locale.ROOT);
        String bare =
                SURROUNDINGS.matcher(SEPARATORS.matcher(plain).replaceAll("")).replaceAll("");
        var code = new StringBuilder();
        bare.chars().map(Code::meant).forEach(code::appendCodePoint);
        boolean valid = code.length() == LENGTH && code.chars().allMatch(each -> ALPHABET.indexOf(each) >= 0);
        return valid ? Optional.of(new Code(code.toString())) : Optional.empty();
    }

    private static int meant(int typed) {
        if (Character.isDigit(typed)) {
            return '0' + Character.digit(typed, 10);
        }
        int index = LOOK_ALIKES.indexOf(typed);
        return index < 0 ? typed : MEANT.charAt(index);
    }

    @Override
    public String toString() {
        return value;
    }
}
