package noughts.server.live.lobby;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.live.EntityContext;
import noughts.server.live.StepTimer;
import noughts.server.live.StepTimer.ScheduledStep;
import noughts.server.live.async.StepQueue;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.input.TableOrder;

/** Ends an arranged match against whoever hasn't come. It has its own timer, so that moves don't delay it. */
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
        stepTimer = context.newTimer();
    }

    void plan() {
        Long msLeft = presenceTracker.noShowInMs();
        if (!context.participants().isEmpty() && context.replica().state().isStrangerNoShow()) {
            stepTimer.set(new ScheduledStep(onCalledOff, reported ? ASK_AGAIN_MS : 0, this::report));
        } else if (msLeft == null) {
            stepTimer.clear();
        } else {
            stepTimer.set(new ScheduledStep(
                    this,
                    msLeft,
                    () -> context.replica().ignoreFailure(context.replica().change(this::applyNoShow))));
        }
    }

    /** Asks the matchmaker to delete a called-off lobby of strangers. This repeats until the lobby has gone. */
    private CompletableFuture<Void> report() {
        reported = true;
        onCalledOff.accept(context.replica().state().code());
        return StepQueue.DONE;
    }

    /** Checks the time again, since a load may have just found that the player came, or that there was an outage. */
    private Change<Lobby> applyNoShow(Lobby lobby) {
        return Objects.equals(presenceTracker.noShowInMs(), 0L)
                ? lobby.applyOrder(
                        new TableOrder.NoShow(lobby.awaited()), context.node().now())
                : Change.to(lobby);
    }
}
