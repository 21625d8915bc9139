package noughts.server.common;

import static noughts.server.common.Refusal.Reason.BAD_NAME;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import noughts.engine.Mark;
import org.jspecify.annotations.Nullable;

/** What a player is called. */
public record Name(String value) {
    public static final Name COMPUTER = new Name("Computer");
    /** What stands in for the name of a player whom an organiser has removed. */
    public static final Name REMOVED = new Name("Removed");

    public static final int MOST_CHARACTERS = 24;

    private static final int MOST_CODE_POINTS = 128;
    private static final List<String> MOODS = List.of(
            "Brave", "Bright", "Calm", "Clever", "Cosy", "Curious", "Gentle", "Happy", "Jolly", "Kind", "Lucky",
            "Merry", "Nimble", "Plucky", "Sunny", "Swift");
    private static final List<String> ANIMALS = List.of(
            "Badger", "Dolphin", "Falcon", "Fox", "Gecko", "Koala", "Llama", "Lynx", "Otter", "Owl", "Panda", "Penguin",
            "Puffin", "Robin", "Tiger", "Zebra");

    /** Every name that can be generated. */
    public static final List<Name> FRIENDLY = MOODS.stream()
            .flatMap(mood -> ANIMALS.stream().map(animal -> new Name(mood + " " + animal)))
            .toList();

    /** The name as typed, or none for a blank one. */
    public static Optional<Name> parse(String typed) throws Refusal {
        return parse(typed, "name");
    }

    /** The same for a name that came in another field, which a refusal then names. */
    public static Optional<Name> parse(String typed, String field) throws Refusal {
        return tidy(typed, field, MOST_CHARACTERS).map(Name::new);
    }

    /** Text that follows the rules of a name but has its own length, such as a title. A blank one is none. */
    public static Optional<String> tidy(String typed, String field, int mostCharacters) throws Refusal {
        String trimmed = Text.trim(typed);
        if (trimmed.isEmpty()) {
            return Optional.empty();
        }
        int mostCodePoints = MOST_CODE_POINTS * mostCharacters / MOST_CHARACTERS;
        String tooLong =
                field + " must be at most " + mostCharacters + " characters and " + mostCodePoints + " code points";
        // Composing joins at most four code points into one, and is slow on a long run of accents.
        BAD_NAME.unless(codePoints(trimmed) <= 4 * mostCodePoints, tooLong);
        String text = Normalizer.normalize(trimmed, Normalizer.Form.NFC);
        Text.check(text, field, mostCharacters, BAD_NAME);
        BAD_NAME.unless(codePoints(text) <= mostCodePoints, tooLong);
        return Optional.of(text);
    }

    /** Whether it could have been generated. A room with more players than animal names adds a digit. */
    public boolean isGenerated() {
        return FRIENDLY.contains(new Name(value.replaceFirst(" [2-9]$", "")));
    }

    /** With a number after it, and cut short if that wouldn't fit. */
    public Name numbered(int number) {
        String suffix = " " + number;
        String start = Text.start(value, MOST_CHARACTERS - suffix.length(), MOST_CODE_POINTS - suffix.length());
        return new Name(Text.trim(Text.trim(start) + suffix));
    }

    /** The same for names that differ only in case, width, spacing or what can't be seen. */
    public String looks() {
        // Each newcomer to a room is compared with everyone in it, and most names need none of the slow work.
        if (isPlainAscii()) {
            return value.toLowerCase(Locale.ROOT);
        }
        String plain = Text.asSeen(Normalizer.normalize(value, Normalizer.Form.NFKC));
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

    /** The chosen name, or else a friendly one. The two seats of a lobby never get the same animal. */
    public static Name orFriendly(@Nullable Name chosen, long seed, Mark mark) {
        if (chosen != null) {
            return chosen;
        }
        var random = new SplittableRandom(mark == Mark.X ? seed : ~seed);
        int half = ANIMALS.size() / 2;
        String animal = ANIMALS.get(random.nextInt(half) + (mark == Mark.X ? 0 : half));
        return new Name(MOODS.get(random.nextInt(MOODS.size())) + " " + animal);
    }
}
