package noughts.server.device;

import java.util.List;
import java.util.Set;
import noughts.engine.Mark;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.input.Command;
import noughts.server.lobby.input.CommandContext;
import noughts.server.lobby.input.DueAction;
import noughts.server.lobby.input.NameComparison;
import noughts.server.lobby.state.Clock.ClockGap;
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
        return lobby.apply(KEY, command, new CommandContext(NOW, BOTH, null, List.of(), NAMES))
                .next();
    }

    static Lobby proceed(Lobby lobby) {
        return lobby.due(BOTH, null)
                .map(due -> due instanceof DueAction.BotTurn ? lobby.chooseBotMove(1) : due)
                .map(due -> lobby.applyDue(due, NOW).next())
                .orElse(lobby);
    }

    static Lobby resume(Lobby lobby) {
        return withClockSet(lobby, new ClockGap.Lengthy());
    }

    static Lobby withClockSet(Lobby lobby) {
        return withClockSet(lobby, null);
    }

    private static Lobby withClockSet(Lobby lobby, @Nullable ClockGap gap) {
        return lobby.due(BOTH, gap)
                .filter(due -> due instanceof DueAction.SetClock)
                .map(due -> lobby.applyDue(due, NOW).next())
                .orElse(lobby);
    }
}
