package noughts.server.live;

import static noughts.server.live.async.StepQueue.DONE;

import java.util.concurrent.CompletableFuture;
import noughts.server.common.Refusal;

/** Takes in the keepers of one live thing, and tells them what becomes of it. Used only from its steps. */
record Subscriptions<S>(EntityContext<S> context, EntityHandler<S, ?> handler) {
    /** The step for a new keeper. Where a socket would be sent away to come back later, a keeper is tried again. */
    CompletableFuture<Void> admit(Subscription<S> subscription) {
        if (subscription.isReleased()) {
            return DONE;
        }
        context.participants().chargeStepTo(subscription.allowance());
        Replica<S> replica = context.replica();
        return replica.refresh()
                .thenCompose(fresh -> handler.beforeKeeping())
                .thenCompose(ready -> replica.refresh())
                .thenRun(() -> {
                    context.participants().add(subscription);
                    handler.recount();
                    subscription.observer.saw(replica.state());
                })
                .exceptionally(failure -> {
                    Refusal refusal = replica.takeFailure(failure);
                    if (refusal.reason() == Refusal.Reason.LOBBY_NOT_FOUND) {
                        subscription.observer.lost(refusal);
                    } else {
                        subscription.retry.set(
                                new ScheduledStep(subscription, LiveEntity.RETRY_MS, () -> admit(subscription)));
                    }
                    return null;
                });
    }

    StepTimer newRetry() {
        return context.newAlarm();
    }

    void tell(S state) {
        for (Subscription<S> subscription : context.participants().keepers()) {
            subscription.observer.saw(state);
        }
    }

    /** They come in again like newcomers, since the host starts afresh. */
    void restored() {
        context.participants()
                .takeKeepers()
                .forEach(subscription -> context.steps().add(() -> admit(subscription)));
    }

    void deleted() {
        context.participants()
                .takeKeepers()
                .forEach(subscription -> subscription.observer.lost(Refusal.lobbyNotFound()));
    }
}
