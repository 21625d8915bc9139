package noughts.server.live;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Notice;
import noughts.server.live.Replica.Decision;
import noughts.server.live.Replica.StateUpdate;
import noughts.server.live.StepTimer.ScheduledStep;
import noughts.server.live.async.StepQueue;
import org.jspecify.annotations.Nullable;

/** The logic of one live entity: whom it admits, what commands do and what is sent. Called only from its steps. */
public interface EntityHandler<S, C> {
    /** Adds a session to the participants and sends it the state, or fails with a refusal. The replica is fresh. */
    CompletableFuture<Void> admit(ClientSession session);

    /** Stores any change that must come before a subscription sees its first state. The replica is fresh. */
    default CompletableFuture<Void> beforeSubscribe() {
        return StepQueue.DONE;
    }

    /** Gives the decision for a command. It may first load or compute what the decision depends on. */
    CompletableFuture<Decision<S>> decide(ClientSession sender, C command);

    /**
     * The decision for a command that may be stored early in a {@link SharedWrite}, or null for any other. Such a
     * command must add no history and be harmless to repeat. Only this method is called outside the steps, when the
     * frame is read.
     */
    default @Nullable Decision<S> decideEarly(ClientSession sender, C command) {
        return null;
    }

    /** What to push about a change. It is asked before the change is stored, and so must have no effects. */
    default List<Notice> noticesFor(S before, S after) {
        return List.of();
    }

    /** Called after a command's change has been stored and sent. The next step waits for the result. */
    CompletableFuture<Void> afterStored(ClientSession sender, C command);

    /** Sends a stored state to the sessions. */
    void onUpdate(StateUpdate<S> update);

    /** Called before this node's last participant leaves and other nodes learn of that. It must not fail. */
    CompletableFuture<Void> beforeLastLeaves();

    /** Called when a session leaves, falls silent or answers again, and when a subscription starts or ends. */
    void onParticipantsChanged();

    /**
     * Gives what happens next if nobody acts, and may set the handler's own timers. Called after every step, while the
     * entity has participants.
     */
    Optional<ScheduledStep> planNextStep();

    /** Sends one session the state, after a command that changed nothing or met an outage. */
    void sendState(ClientSession session);

    /** Drops what was cached for the waiting steps to share. */
    void dropCaches();
}
