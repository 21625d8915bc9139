package noughts.server.protocol;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import noughts.engine.Round;
import noughts.server.common.Refusal;
import org.jspecify.annotations.Nullable;

/** Asks for a round to be judged, starting with the move at index {@code from}. Equal requests get the same answer. */
public record AnalysisRequest(Round round, int from) {
    /** Reads {@code from} as a query parameter. */
    public static AnalysisRequest of(Round round, @Nullable String from) throws Refusal {
        if (from == null) {
            return new AnalysisRequest(round, 0);
        }
        BAD_REQUEST.unless(
                from.matches("0|[1-9][0-9]{0,5}") && isInside(round, Integer.parseInt(from)),
                "from must be " + range(round));
        return new AnalysisRequest(round, Integer.parseInt(from));
    }

    /** Reads an object, which is how the browser's engine receives the request. */
    public static AnalysisRequest of(Fields fields) throws Refusal {
        Round round = FromLobbyClient.position(fields);
        return new AnalysisRequest(
                round, fields.has("from") ? fields.number("from", from -> isInside(round, from), range(round)) : 0);
    }

    private static boolean isInside(Round round, int from) {
        return from >= 0 && from <= round.moves().size();
    }

    private static String range(Round round) {
        return "a whole number from 0 to " + round.moves().size() + ", the number of moves";
    }
}
