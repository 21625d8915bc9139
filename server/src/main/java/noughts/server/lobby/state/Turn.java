package noughts.server.lobby.state;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import noughts.engine.Mark;
import org.jspecify.annotations.Nullable;

/**
 * The turn number that commands carry, and the state that is cleared when it rises.
 *
 * @param claimableAt in a slow game only: from when the match can be claimed against the player who owes this move
 */
public record Turn(
        long number,
        Set<Mark> ready,
        @Nullable Offer offer,
        List<Offer> declined,
        @Nullable Proposal proposal,
        @Nullable Long claimableAt) {
    public static final Turn BEFORE_PLAY = fresh(0);

    private static Turn fresh(long number) {
        return new Turn(number, Set.of(), null, List.of(), null, null);
    }

    public Turn next() {
        return fresh(number + 1);
    }

    public Turn withReady(Set<Mark> marks) {
        var all = EnumSet.copyOf(marks);
        all.addAll(ready);
        return new Turn(number, all, offer, declined, proposal, claimableAt);
    }

    public Turn withoutReady(Mark mark) {
        var others = EnumSet.noneOf(Mark.class);
        others.addAll(ready);
        others.remove(mark);
        return new Turn(number, others, offer, declined, proposal, claimableAt);
    }

    public Turn withOffer(Offer made) {
        return new Turn(number, ready, made, declined, proposal, claimableAt);
    }

    public Turn withDeclined(Offer refused) {
        return new Turn(
                number,
                ready,
                null,
                Stream.concat(declined.stream(), Stream.of(refused)).toList(),
                proposal,
                claimableAt);
    }

    public Turn withProposal(@Nullable Proposal made) {
        return new Turn(number, ready, offer, declined, made, claimableAt);
    }

    public Turn withClaimableAt(long time) {
        return new Turn(number, ready, offer, declined, proposal, time);
    }

    public record Offer(Mark by, What what) {
        public enum What {
            DRAW,
            UNDO
        }
    }

    /** The rules that one friend would like for the next match. */
    public record Proposal(Mark by, Rules rules) {}
}
