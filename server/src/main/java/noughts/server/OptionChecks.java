package noughts.server;

import java.util.function.Supplier;

/** Checks an option's value, and names the option in the error. */
final class OptionChecks {
    private OptionChecks() {}

    static void within(String option, long value, long least, long most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(
                    option + " must be " + (value < least ? "at least " + least : "at most " + most));
        }
    }

    static <T> T named(String option, Supplier<T> parse) {
        try {
            return parse.get();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(option + " " + e.getMessage(), e);
        }
    }
}
