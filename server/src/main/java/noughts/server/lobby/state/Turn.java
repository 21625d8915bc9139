package noughts.server.lobby.state;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import noughts.engine.Mark;
import org.jspecify.annotations.Nullable;

/** The turn number that commands carry, and the state that is cleared when it rises. */
public record Turn(
        long number,
        Set<Mark> ready,
        @Nullable Offer offer,
        List<Offer> declined,
        @Nullable Proposal proposal) {
    public static final Turn BEFORE_PLAY = fresh(0);

    private static Turn fresh(long number) {
        return new Turn(number, Set.of(), null, List.of(), null);
    }

    public Turn next() {
        return fresh(number + 1);
    }

    public Turn withReady(Set<Mark> marks) {
        var all = EnumSet.copyOf(marks);
        all.addAll(ready);
        return new Turn(number, all, offer, declined, proposal);
    }

    public Turn withoutReady(Mark mark) {
        var others = EnumSet.noneOf(Mark.class);
        others.addAll(ready);
        others.remove(mark);
        return new Turn(number, others, offer, declined, proposal);
    }

    public Turn withOffer(Offer made) {
        return new Turn(number, ready, made, declined, proposal);
    }

    public Turn withDeclined(Offer refused) {
        return new Turn(
                number,
                ready,
                null,
                Stream.concat(declined.stream(), Stream.of(refused)).toList(),
                proposal);
    }

    public Turn withProposal(@Nullable Proposal made) {
        return new Turn(number, ready, offer, declined, made);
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
