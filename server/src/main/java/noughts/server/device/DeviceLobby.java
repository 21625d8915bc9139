package noughts.server.device;

import java.util.List;
import java.util.Set;
import noughts.engine.Mark;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.lobby.Command;
import noughts.server.lobby.Due;
import noughts.server.lobby.Gap;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Moment;
import noughts.server.lobby.NameComparison;
import org.jspecify.annotations.Nullable;

/** A lobby on one device, where all human seats share one key and both players count as online. */
final class DeviceLobby {
    static final Key KEY = new Key("this device");

    /** Time is constant here. The page runs the clock, and passes the time left in the state. */
    static final long NOW = 0;

    static final NameComparison NAMES = new BrowserNames();

    private static final Set<Mark> BOTH = Set.of(Mark.X, Mark.O);

    private DeviceLobby() {}

    static Lobby apply(Lobby lobby, Command command) throws Refusal {
        return lobby.apply(KEY, command, new Moment(NOW, BOTH, null, List.of(), NAMES))
                .next();
    }

    static Lobby proceed(Lobby lobby) {
        return lobby.due(BOTH, null)
                .map(due -> due instanceof Due.BotToThink ? lobby.think(1) : due)
                .map(due -> lobby.fire(due, NOW).next())
                .orElse(lobby);
    }

    static Lobby resume(Lobby lobby) {
        return withClockSet(lobby, new Gap.Lengthy());
    }

    static Lobby withClockSet(Lobby lobby) {
        return withClockSet(lobby, null);
    }

    private static Lobby withClockSet(Lobby lobby, @Nullable Gap gap) {
        return lobby.due(BOTH, gap)
                .filter(due -> due instanceof Due.SetClock)
                .map(due -> lobby.fire(due, NOW).next())
                .orElse(lobby);
    }
}
