package noughts.server.lobby.input;

import java.util.List;
import java.util.Set;
import noughts.engine.Mark;
import noughts.server.lobby.state.LobbyEntry;
import org.jspecify.annotations.Nullable;

/**
 * What a command needs to know of the world outside the lobby.
 *
 * @param online the seats with a socket or a bot
 * @param claimable the seat that has been offline long enough to be claimed against, if there is one
 * @param declined the latest declined seat requests, which only asking for a seat needs
 */
public record CommandContext(
        long now,
        Set<Mark> online,
        @Nullable Mark claimable,
        List<LobbyEntry.Declined> declined,
        NameComparison names) {}
