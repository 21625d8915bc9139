package noughts.server.device;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import java.util.List;
import noughts.engine.Estimate;
import noughts.engine.Round;
import noughts.server.common.Refusal;

/** Hints and reviews in a game that isn't solved, with budgets small enough for a phone to answer quickly. */
final class Estimates {
    private static final int HINT_BUDGET = 20_000;
    private static final int REVIEW_BUDGET = 3000;

    private Estimates() {}

    static Estimate hint(Round round) throws Refusal {
        BAD_REQUEST.unless(!round.isOver(), "moves must leave the round unfinished");
        return Estimate.of(round, HINT_BUDGET);
    }

    static List<Estimate> along(Round round) {
        return round.steps().stream()
                .filter(step -> !step.isOver())
                .map(step -> Estimate.of(step, REVIEW_BUDGET))
                .toList();
    }
}
