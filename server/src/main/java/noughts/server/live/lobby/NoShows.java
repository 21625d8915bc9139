package noughts.server.live.lobby;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.live.Alarm;
import noughts.server.live.Appointment;
import noughts.server.live.Stage;
import noughts.server.live.StepQueue;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Order;

/** Ends an arranged match against whoever hasn't come. Its alarm is its own, so that moves don't put it off. */
final class NoShows {
    private static final long ASK_AGAIN_MS = 1000;

    private final Stage<Lobby> stage;
    private final Attendance attendance;
    private final Alarm alarm;
    private final Consumer<Code> onCalledOff;
    private boolean reported;

    NoShows(Stage<Lobby> stage, Attendance attendance, Consumer<Code> onCalledOff) {
        this.onCalledOff = onCalledOff;
        this.stage = stage;
        this.attendance = attendance;
        alarm = stage.newAlarm();
    }

    void plan() {
        Long msLeft = attendance.noShowInMs();
        if (!stage.audience().isEmpty() && stage.replica().state().isCalledOff()) {
            alarm.set(new Appointment(onCalledOff, reported ? ASK_AGAIN_MS : 0, this::report));
        } else if (msLeft == null) {
            alarm.clear();
        } else {
            alarm.set(new Appointment(
                    this, msLeft, () -> stage.replica().quietly(stage.replica().change(this::giveUp))));
        }
    }

    /** The matchmaker deletes a strangers' lobby, and is asked until it has. */
    private CompletableFuture<Void> report() {
        reported = true;
        onCalledOff.accept(stage.replica().state().code());
        return StepQueue.DONE;
    }

    /** It asks again, since the load before it may have found that somebody came, or that there was an outage. */
    private Change<Lobby> giveUp(Lobby lobby) {
        return Objects.equals(attendance.noShowInMs(), 0L)
                ? lobby.obey(new Order.NoShow(lobby.awaited()), stage.node().now())
                : Change.to(lobby);
    }
}
