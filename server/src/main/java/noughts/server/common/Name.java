package noughts.server.common;

import static noughts.server.common.Refusal.Reason.BAD_NAME;

import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import noughts.engine.Mark;
import org.jspecify.annotations.Nullable;

/** What a player is called. */
public record Name(String value) {
    public static final Name COMPUTER = new Name("Computer");

    private static final int MOST_CHARACTERS = 24;
    private static final int MOST_CODE_POINTS = 128;
    private static final List<String> MOODS = List.of(
            "Brave", "Bright", "Calm", "Clever", "Cosy", "Curious", "Gentle", "Happy", "Jolly", "Kind", "Lucky",
            "Merry", "Nimble", "Plucky", "Sunny", "Swift");
    private static final List<String> ANIMALS = List.of(
            "Badger", "Dolphin", "Falcon", "Fox", "Gecko", "Koala", "Llama", "Lynx", "Otter", "Owl", "Panda", "Penguin",
            "Puffin", "Robin", "Tiger", "Zebra");

    /** The name as typed, or none for a blank one. */
    public static Optional<Name> parse(String typed) throws Refusal {
        return parse(typed, "name");
    }

    /** The same for a name that came in another field, which a refusal then names. */
    public static Optional<Name> parse(String typed, String field) throws Refusal {
        String trimmed = Text.trim(typed);
        if (trimmed.isEmpty()) {
            return Optional.empty();
        }
        // Composing joins at most four code points into one, and is slow on a long run of accents.
        requireAtMost(4 * MOST_CODE_POINTS, trimmed, field);
        String name = Normalizer.normalize(trimmed, Normalizer.Form.NFC);
        Text.check(name, field, MOST_CHARACTERS, BAD_NAME);
        requireAtMost(MOST_CODE_POINTS, name, field);
        return Optional.of(new Name(name));
    }

    private static void requireAtMost(int codePoints, String name, String field) throws Refusal {
        BAD_NAME.unless(
                name.codePointCount(0, name.length()) <= codePoints,
                field + " must be at most " + MOST_CHARACTERS + " characters and " + MOST_CODE_POINTS + " code points");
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
