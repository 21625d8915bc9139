package noughts.server.common;

import static noughts.server.common.Refusal.Reason.BAD_NAME;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import noughts.engine.Mark;
import org.jspecify.annotations.Nullable;

/** A player's display name. */
public record Name(String value) {
    public static final Name COMPUTER = new Name("Computer");
    /** Replaces the name of a player whom an organiser has removed. */
    public static final Name REMOVED = new Name("Removed");

    public static final int MOST_CHARACTERS = 24;

    private static final int MOST_CODE_POINTS = 128;
    private static final List<String> TRAITS = List.of(
            "Brave", "Bright", "Calm", "Clever", "Cosy", "Curious", "Gentle", "Happy", "Jolly", "Kind", "Lucky",
            "Merry", "Nimble", "Plucky", "Sunny", "Swift");
    private static final List<String> ANIMALS = List.of(
            "Badger", "Dolphin", "Falcon", "Fox", "Gecko", "Koala", "Llama", "Lynx", "Otter", "Owl", "Panda", "Penguin",
            "Puffin", "Robin", "Tiger", "Zebra");

    /** Every name that can be generated. */
    public static final List<Name> GENERATED = TRAITS.stream()
            .flatMap(trait -> ANIMALS.stream().map(animal -> new Name(trait + " " + animal)))
            .toList();

    /** The name as typed, or none for a blank one. */
    public static Optional<Name> parse(String typed) throws Refusal {
        return parse(typed, "name");
    }

    /** Like {@link #parse(String)}, for a name from another field. A refusal names that field. */
    public static Optional<Name> parse(String typed, String field) throws Refusal {
        return normalise(typed, field, MOST_CHARACTERS).map(Name::new);
    }

    /**
     * Checks and normalises text by the rules of a name, but with its own length limit, as for a title. Blank text
     * gives none.
     */
    public static Optional<String> normalise(String typed, String field, int mostCharacters) throws Refusal {
        String trimmed = Text.trim(typed);
        if (trimmed.isEmpty()) {
            return Optional.empty();
        }
        int mostCodePoints = MOST_CODE_POINTS * mostCharacters / MOST_CHARACTERS;
        String tooLong =
                field + " must be at most " + mostCharacters + " characters and " + mostCodePoints + " code points";
        // Checked first because normalising is slow on a long run of accents. It joins at most four code points.
        BAD_NAME.unless(codePoints(trimmed) <= 4 * mostCodePoints, tooLong);
        String text = Normalizer.normalize(trimmed, Normalizer.Form.NFC);
        Text.check(text, field, mostCharacters, BAD_NAME);
        BAD_NAME.unless(codePoints(text) <= mostCodePoints, tooLong);
        return Optional.of(text);
    }

    /** Whether it could have been generated. A room with more players than animal names adds a digit. */
    public boolean isGenerated() {
        return GENERATED.contains(new Name(value.replaceFirst(" [2-9]$", "")));
    }

    /** This name with a number after it, shortened if the number wouldn't fit. */
    public Name numbered(int number) {
        String suffix = " " + number;
        String start = Text.truncate(value, MOST_CHARACTERS - suffix.length(), MOST_CODE_POINTS - suffix.length());
        return new Name(Text.trim(Text.trim(start) + suffix));
    }

    /** A string that is equal for names that differ only in case, width, spacing or invisible characters. */
    public String comparisonKey() {
        // A shortcut, since each newcomer to a room is compared with everyone in it and normalising is slow.
        if (isPlainAscii()) {
            return value.toLowerCase(Locale.ROOT);
        }
        String plain = Text.withoutInvisible(Normalizer.normalize(value, Normalizer.Form.NFKC));
        return plain.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }

    private boolean isPlainAscii() {
        for (int index = 0; index < value.length(); index++) {
            if (value.charAt(index) > '~') {
                return false;
            }
        }
        return !value.contains("  ");
    }

    private static int codePoints(String text) {
        return text.codePointCount(0, text.length());
    }

    /** The chosen name, or else a generated one. The two seats of a lobby never get the same animal. */
    public static Name orGenerated(@Nullable Name chosen, long seed, Mark mark) {
        if (chosen != null) {
            return chosen;
        }
        var random = new SplittableRandom(mark == Mark.X ? seed : ~seed);
        int half = ANIMALS.size() / 2;
        String animal = ANIMALS.get(random.nextInt(half) + (mark == Mark.X ? 0 : half));
        return new Name(TRAITS.get(random.nextInt(TRAITS.size())) + " " + animal);
    }
}
