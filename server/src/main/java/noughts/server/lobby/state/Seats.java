package noughts.server.lobby.state;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import noughts.engine.Mark;
import noughts.server.common.Key;
import org.jspecify.annotations.Nullable;

/** A lobby's two seats, and the open requests for them. */
public record Seats(@Nullable Seat x, @Nullable Seat o, List<SeatRequest> requests) {
    public static final Seats EMPTY = new Seats(null, null, List.of());

    public @Nullable Seat of(Mark mark) {
        return mark == Mark.X ? x : o;
    }

    /** The seat of this mark, which must be taken. */
    public Seat taken(Mark mark) {
        return requireNonNull(of(mark));
    }

    public Set<Mark> heldBy(@Nullable Key key) {
        return where(seat -> key != null && seat.keys().contains(key));
    }

    public Set<Mark> bots() {
        return where(seat -> seat.bot() != null);
    }

    public boolean isBot(Mark mark) {
        Seat seat = of(mark);
        return seat != null && seat.bot() != null;
    }

    public Seats with(Mark mark, Seat seat) {
        return mark == Mark.X ? new Seats(seat, o, requests) : new Seats(x, seat, requests);
    }

    public Seats with(List<SeatRequest> open) {
        return new Seats(x, o, List.copyOf(open));
    }

    public Seats withoutRequests(Predicate<SeatRequest> closed) {
        return with(requests.stream().filter(closed.negate()).toList());
    }

    private Set<Mark> where(Predicate<Seat> test) {
        var marks = EnumSet.noneOf(Mark.class);
        for (Mark mark : Mark.values()) {
            Seat seat = of(mark);
            if (seat != null && test.test(seat)) {
                marks.add(mark);
            }
        }
        return marks;
    }

    /** A request to add a key to the seat of an offline player. It is open until the other player answers. */
    public record SeatRequest(String id, Mark mark, Key key) {}
}
