package noughts.server.live.lobby;

import java.util.Objects;
import noughts.server.common.Change;
import noughts.server.live.Alarm;
import noughts.server.live.Appointment;
import noughts.server.live.Stage;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Order;

/** Ends an arranged match against whoever hasn't come. Its alarm is its own, so that moves don't put it off. */
final class NoShows {
    private final Stage<Lobby> stage;
    private final Attendance attendance;
    private final Alarm alarm;

    NoShows(Stage<Lobby> stage, Attendance attendance) {
        this.stage = stage;
        this.attendance = attendance;
        alarm = stage.newAlarm();
    }

    void plan() {
        Long msLeft = attendance.noShowInMs();
        if (msLeft == null) {
            alarm.clear();
        } else {
            alarm.set(new Appointment(
                    this, msLeft, () -> stage.replica().quietly(stage.replica().change(this::giveUp))));
        }
    }

    /** It asks again, since the load before it may have found that somebody came, or that there was an outage. */
    private Change<Lobby> giveUp(Lobby lobby) {
        return Objects.equals(attendance.noShowInMs(), 0L)
                ? lobby.obey(new Order.NoShow(lobby.awaited()), stage.node().now())
                : Change.to(lobby);
    }
}
