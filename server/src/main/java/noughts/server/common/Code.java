package noughts.server.common;

import java.util.Optional;
import java.util.random.RandomGenerator;

/** The identifier of a lobby or a room: eight characters of Crockford base 32. */
public record Code(String value) {
    private static final String ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    private static final int LENGTH = 8;

    public static Code random(RandomGenerator random) {
        var code = new StringBuilder(LENGTH);
        random.ints(LENGTH, 0, ALPHABET.length()).forEach(index -> code.append(ALPHABET.charAt(index)));
        return new Code(code.toString());
    }

    /** Reads a code as people type and paste it. */
    public static Optional<Code> parse(String typed) {
        String code = TypedCode.normalise(typed);
        boolean valid = code.length() == LENGTH && code.chars().allMatch(each -> ALPHABET.indexOf(each) >= 0);
        return valid ? Optional.of(new Code(code)) : Optional.empty();
    }

    @Override
    public String toString() {
        return value;
    }
}
