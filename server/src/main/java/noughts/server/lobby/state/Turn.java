package noughts.server.lobby.state;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import noughts.engine.Mark;
import org.jspecify.annotations.Nullable;

/** The counter that commands quote, with everything that lapses when it moves on. */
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

    public Turn readied(Set<Mark> marks) {
        var all = EnumSet.copyOf(marks);
        all.addAll(ready);
        return new Turn(number, all, offer, declined, proposal);
    }

    public Turn unreadied(Mark mark) {
        var others = EnumSet.noneOf(Mark.class);
        others.addAll(ready);
        others.remove(mark);
        return new Turn(number, others, offer, declined, proposal);
    }

    public Turn offering(Offer made) {
        return new Turn(number, ready, made, declined, proposal);
    }

    public Turn declining(Offer refused) {
        return new Turn(
                number,
                ready,
                null,
                Stream.concat(declined.stream(), Stream.of(refused)).toList(),
                proposal);
    }

    public Turn proposing(@Nullable Proposal made) {
        return new Turn(number, ready, offer, declined, made);
    }
}
