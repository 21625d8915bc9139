package noughts.server.live;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import noughts.server.live.async.StepQueue;
import org.jspecify.annotations.Nullable;

/** What is particular to one live thing: whom it lets in, what commands do and what it says. Called only from its steps. */
public interface EntityHandler<S, C> {
    /** Adds a visitor to the audience and tells it how things stand, or fails with a refusal. The replica is fresh. */
    CompletableFuture<Void> greet(ClientSession session);

    /** Puts right whatever can't wait until a keeper has come in. The replica is fresh. */
    default CompletableFuture<Void> beforeKeeping() {
        return StepQueue.DONE;
    }

    /** Gives the decision for a command. It may first read or work out what the decision rests on. */
    CompletableFuture<Decision<S>> apply(ClientSession sender, C command);

    /**
     * The decision for a command that may be stored early, in one write with others like it, or null for any other. Such
     * a command adds no history, and is harmless to repeat. This alone is asked outside the steps, when the frame is read.
     */
    default @Nullable Decision<S> aheadOfTurn(ClientSession sender, C command) {
        return null;
    }

    /** A command's change has been stored and told. The next step waits for the result. */
    CompletableFuture<Void> applied(ClientSession sender, C command);

    /** Tells the audience of a state that is stored. */
    void tell(StateUpdate<S> update);

    /** The last visitor or keeper on this node is leaving. Other nodes hear of it only after this. It never fails. */
    CompletableFuture<Void> beforeLastLeaves();

    /** A visitor has left, fallen silent or been heard again, or a keeper has come or gone. */
    void recount();

    /** What happens next if nobody acts. It is asked after every step, while anybody is here. */
    Optional<ScheduledStep> due();

    /** Tells one visitor how things stand, after a command that changed nothing or met an outage. */
    void tellState(ClientSession session);

    /** Forgets whatever it has read only to share among waiting steps. */
    void dropCaches();
}
