package noughts.server.live;

import static noughts.server.live.async.StepQueue.DONE;

import java.util.concurrent.CompletableFuture;
import noughts.server.common.Refusal;
import noughts.server.live.StepTimer.ScheduledStep;

/** Admits the subscriptions of one live entity, and calls their observers. Used only from its steps. */
record Subscriptions<S>(EntityContext<S> context, EntityHandler<S, ?> handler) {
    /** The step for a new subscription. It is tried again after any failure, unless the entity doesn't exist. */
    CompletableFuture<Void> admit(Subscription<S> subscription) {
        if (subscription.isReleased()) {
            return DONE;
        }
        context.participants().chargeStepTo(subscription.allowance());
        Replica<S> replica = context.replica();
        return replica.ensureFresh()
                .thenCompose(fresh -> handler.beforeSubscribe())
                .thenCompose(ready -> replica.ensureFresh())
                .thenRun(() -> {
                    context.participants().add(subscription);
                    handler.onParticipantsChanged();
                    subscription.observer.onState(replica.state());
                })
                .exceptionally(failure -> {
                    Refusal refusal = replica.takeFailure(failure);
                    if (refusal.reason() == Refusal.Reason.LOBBY_NOT_FOUND) {
                        subscription.observer.onGone(refusal);
                    } else {
                        subscription.retry.set(
                                new ScheduledStep(subscription, LiveEntity.RETRY_MS, () -> admit(subscription)));
                    }
                    return null;
                });
    }

    StepTimer newRetry() {
        return context.newTimer();
    }

    void publish(S state) {
        for (Subscription<S> subscription : context.participants().subscriptions()) {
            subscription.observer.onState(state);
        }
    }

    /** After a restore the handler resets its state, so every subscription is admitted again. */
    void restored() {
        context.participants()
                .removeSubscriptions()
                .forEach(subscription -> context.steps().add(() -> admit(subscription)));
    }

    void deleted() {
        context.participants()
                .removeSubscriptions()
                .forEach(subscription -> subscription.observer.onGone(Refusal.lobbyNotFound()));
    }
}
