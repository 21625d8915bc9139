package noughts.server.device;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import java.util.ArrayList;
import java.util.List;
import noughts.engine.Estimate;
import noughts.engine.GameRound;
import noughts.engine.UltimateRound;
import noughts.server.common.Refusal;

/** Hints and reviews in Ultimate, with few enough playouts for a phone to answer quickly. */
final class Estimates {
    private static final int HINT_PLAYOUTS = 20_000;
    private static final int REVIEW_PLAYOUTS = 3000;

    private Estimates() {}

    static Estimate hint(GameRound round) throws Refusal {
        BAD_REQUEST.unless(!round.isOver(), "moves must leave the round unfinished");
        return Estimate.of(ultimate(round), HINT_PLAYOUTS);
    }

    static List<Estimate> along(GameRound round) throws Refusal {
        var estimates = new ArrayList<Estimate>();
        UltimateRound reached = UltimateRound.start(round.opener());
        for (int cell : ultimate(round).moves()) {
            estimates.add(Estimate.of(reached, REVIEW_PLAYOUTS));
            reached = reached.play(cell);
        }
        if (!reached.isOver()) {
            estimates.add(Estimate.of(reached, REVIEW_PLAYOUTS));
        }
        return estimates;
    }

    private static UltimateRound ultimate(GameRound round) throws Refusal {
        if (round instanceof UltimateRound ultimate) {
            return ultimate;
        }
        throw BAD_REQUEST.because("variant must be ultimate, since the others have a coach");
    }
}
