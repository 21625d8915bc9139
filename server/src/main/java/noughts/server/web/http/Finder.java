package noughts.server.web.http;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import io.javalin.http.Context;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.live.Payer;
import noughts.server.store.Shelf;
import noughts.server.store.Snapshot;
import noughts.server.web.limits.Limits;

/** Looks up what a request names, within its address's allowances of unknown codes and of work. */
record Finder<S>(Shelf<S> shelf, Limits limits) {
    CompletableFuture<Snapshot<S>> find(Context request) {
        Limits.Allowance allowance = limits.of(request);
        if (!allowance.mayLookUp()) {
            return failedFuture(Refusal.tooManyUnknownCodes());
        }
        Payer payer = allowance.payer();
        Optional<Code> code = Code.parse(request.pathParam("code"));
        return payer.checkAllowance()
                .thenCompose(allowed -> code.map(shelf::load).orElse(completedFuture(Optional.empty())))
                .thenCompose(found -> {
                    if (found.isEmpty()) {
                        return failedFuture(allowance.unknownCode());
                    }
                    // Twice, since writing the answer is as much work as the load.
                    payer.chargeLoad(2 * found.get().size());
                    return completedFuture(found.get());
                });
    }
}
