package noughts.server.lobby;

import noughts.engine.Mark;
import noughts.server.common.Name;

/** For a site that allows none. */
public final class TypedText {
    private TypedText() {}

    /** The same lobby with generated names, and with no rule or proposal that allows more than reactions. */
    public static Lobby removeFrom(Lobby lobby) {
        Seats seats = lobby.seats();
        for (Mark mark : Mark.values()) {
            Seat seat = seats.of(mark);
            if (seat != null && hasTypedName(seat, lobby)) {
                seats = seats.with(mark, seat.renamed(Name.orFriendly(null, lobby.seed(), mark)));
            }
        }
        Lobby plain = lobby.with(seats).with(lobby.rules().withReactionsOnly());
        Proposal proposal = lobby.turn().proposal();
        return proposal == null
                ? plain
                : plain.with(lobby.turn()
                        .proposing(new Proposal(proposal.by(), proposal.rules().withReactionsOnly())));
    }

    private static boolean hasTypedName(Seat seat, Lobby lobby) {
        boolean erased = lobby.room() != null && seat.name().equals(Name.REMOVED);
        return seat.bot() == null && !erased && !Name.FRIENDLY.contains(seat.name());
    }
}
