package noughts.server.live;

import static noughts.server.live.StepQueue.DONE;

import java.util.concurrent.CompletableFuture;
import noughts.server.common.Refusal;

/** Takes in the keepers of one live thing, and tells them what becomes of it. Used only from its steps. */
record Keepers<S>(Stage<S> stage, Host<S, ?> host) {
    /** The step for a new keeper. Where a socket would be sent away to come back later, a keeper is tried again. */
    CompletableFuture<Void> admit(Keeper<S> keeper) {
        if (keeper.isReleased()) {
            return DONE;
        }
        stage.audience().chargeStepTo(keeper.payer());
        Replica<S> replica = stage.replica();
        return replica.refresh()
                .thenCompose(fresh -> host.beforeKeeping())
                .thenCompose(ready -> replica.refresh())
                .thenRun(() -> {
                    stage.audience().add(keeper);
                    host.recount();
                    keeper.observer.saw(replica.state());
                })
                .exceptionally(failure -> {
                    Refusal refusal = replica.takeFailure(failure);
                    if (refusal.reason() == Refusal.Reason.LOBBY_NOT_FOUND) {
                        keeper.observer.lost(refusal);
                    } else {
                        keeper.retry.set(new Appointment(keeper, Live.RETRY_MS, () -> admit(keeper)));
                    }
                    return null;
                });
    }

    Alarm newRetry() {
        return stage.newAlarm();
    }

    void tell(S state) {
        for (Keeper<S> keeper : stage.audience().keepers()) {
            keeper.observer.saw(state);
        }
    }

    /** They come in again like newcomers, since the host starts afresh. */
    void restored() {
        stage.audience().takeKeepers().forEach(keeper -> stage.steps().add(() -> admit(keeper)));
    }

    void deleted() {
        stage.audience().takeKeepers().forEach(keeper -> keeper.observer.lost(Refusal.lobbyNotFound()));
    }
}
