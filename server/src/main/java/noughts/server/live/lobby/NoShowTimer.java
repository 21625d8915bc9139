package noughts.server.live.lobby;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.live.EntityContext;
import noughts.server.live.ScheduledStep;
import noughts.server.live.StepTimer;
import noughts.server.live.async.StepQueue;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.input.TableOrder;

/** Ends an arranged match against whoever hasn't come. Its alarm is its own, so that moves don't put it off. */
final class NoShowTimer {
    private static final long ASK_AGAIN_MS = 1000;

    private final EntityContext<Lobby> context;
    private final PresenceTracker presenceTracker;
    private final StepTimer stepTimer;
    private final Consumer<Code> onCalledOff;
    private boolean reported;

    NoShowTimer(EntityContext<Lobby> context, PresenceTracker presenceTracker, Consumer<Code> onCalledOff) {
        this.onCalledOff = onCalledOff;
        this.context = context;
        this.presenceTracker = presenceTracker;
        stepTimer = context.newAlarm();
    }

    void plan() {
        Long msLeft = presenceTracker.noShowInMs();
        if (!context.participants().isEmpty() && context.replica().state().isCalledOff()) {
            stepTimer.set(new ScheduledStep(onCalledOff, reported ? ASK_AGAIN_MS : 0, this::report));
        } else if (msLeft == null) {
            stepTimer.clear();
        } else {
            stepTimer.set(new ScheduledStep(
                    this,
                    msLeft,
                    () -> context.replica().quietly(context.replica().change(this::giveUp))));
        }
    }

    /** The matchmaker deletes a strangers' lobby, and is asked until it has. */
    private CompletableFuture<Void> report() {
        reported = true;
        onCalledOff.accept(context.replica().state().code());
        return StepQueue.DONE;
    }

    /** It asks again, since the load before it may have found that somebody came, or that there was an outage. */
    private Change<Lobby> giveUp(Lobby lobby) {
        return Objects.equals(presenceTracker.noShowInMs(), 0L)
                ? lobby.applyOrder(
                        new TableOrder.NoShow(lobby.awaited()), context.node().now())
                : Change.to(lobby);
    }
}
