package noughts.server.lobby;

import noughts.engine.Mark;
import noughts.server.lobby.input.NameComparison;
import noughts.server.lobby.state.Proposal;

/** For a site that allows none. */
public final class TypedText {
    private TypedText() {}

    /** The same lobby with generated names, and with no rule or proposal that allows more than reactions. */
    public static Lobby removeFrom(Lobby lobby) {
        Lobby plain = lobby.with(lobby.rules().withReactionsOnly());
        for (Mark mark : Mark.values()) {
            if (lobby.hasTypedName(mark)) {
                plain = plain.renaming(mark, new SeatNames(plain, new NameComparison.OnServer()).choose(mark, null));
            }
        }
        Proposal proposal = lobby.turn().proposal();
        return proposal == null
                ? plain
                : plain.with(lobby.turn()
                        .proposing(new Proposal(proposal.by(), proposal.rules().withReactionsOnly())));
    }
}
