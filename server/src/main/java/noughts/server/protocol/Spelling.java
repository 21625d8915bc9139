package noughts.server.protocol;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import noughts.engine.Mark;
import noughts.engine.Variant;
import noughts.server.common.Refusal;
import noughts.server.lobby.state.Phase;
import noughts.server.room.state.MatchResult;
import noughts.server.room.state.Settings.RoomFormat;
import org.jspecify.annotations.Nullable;

/** How enum constants are written on the wire. */
public final class Spelling {
    private Spelling() {}

    public static String of(Enum<?> constant) {
        if (constant instanceof Phase phase) {
            return switch (phase) {
                case WAITING -> "waiting";
                case PLAYING -> "playing";
                case ROUND_OVER -> "roundOver";
                case MATCH_OVER -> "matchOver";
            };
        }
        if (constant == Variant.FOUR_IN_A_ROW) {
            return "fourInARow";
        }
        if (constant == Variant.FIVE_IN_A_ROW) {
            return "fiveInARow";
        }
        if (constant == RoomFormat.WINNER_STAYS) {
            return "winnerStays";
        }
        if (constant == MatchResult.Reason.NO_SHOW) {
            return "noShow";
        }
        return constant instanceof Mark ? constant.name() : constant.name().toLowerCase(Locale.ROOT);
    }

    static <E extends Enum<E>> E read(String field, @Nullable String word, Class<E> type) throws Refusal {
        E[] constants = type.getEnumConstants();
        for (E constant : constants) {
            if (of(constant).equals(word)) {
                return constant;
            }
        }
        String choices = Arrays.stream(constants).map(Spelling::of).collect(Collectors.joining(", "));
        throw Refusal.Reason.BAD_REQUEST.because(field + " must be one of " + choices);
    }
}
