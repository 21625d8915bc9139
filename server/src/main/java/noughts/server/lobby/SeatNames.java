package noughts.server.lobby;

import noughts.engine.Mark;
import noughts.server.common.Name;
import noughts.server.lobby.input.NameComparison;
import noughts.server.lobby.state.Seat;
import org.jspecify.annotations.Nullable;

/** Chooses a seat's name so that it doesn't look like the other seat's. */
record SeatNames(Lobby lobby, NameComparison comparison) {
    /** The wanted name, with a number if the other seat has it, or else a generated one. */
    Name choose(Mark mark, @Nullable Name wanted) {
        Name name = Name.orGenerated(wanted, lobby.seed(), mark);
        for (int number = 2; isTaken(name, mark.other()); number++) {
            name = wanted == null
                    ? Name.orGenerated(null, lobby.seed() + number, mark)
                    : comparison.numbered(wanted, number);
        }
        return name;
    }

    private boolean isTaken(Name name, Mark by) {
        Seat seat = lobby.seats().of(by);
        return seat != null && comparison.comparisonKey(seat.name()).equals(comparison.comparisonKey(name));
    }
}
