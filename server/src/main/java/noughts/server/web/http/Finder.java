package noughts.server.web.http;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import io.javalin.http.Context;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.store.Shelf;
import noughts.server.store.Snapshot;
import noughts.server.web.limits.Limits;

/** Looks up what a request names, within its address's allowance of unknown codes. */
record Finder<S>(Shelf<S> shelf, Limits limits) {
    CompletableFuture<Snapshot<S>> find(Context request) {
        Limits.Allowance allowance = limits.of(request);
        if (!allowance.mayLookUp()) {
            return failedFuture(Refusal.tooManyUnknownCodes());
        }
        return Code.parse(request.pathParam("code"))
                .map(shelf::load)
                .orElse(completedFuture(Optional.empty()))
                .thenCompose(found ->
                        found.isPresent() ? completedFuture(found.get()) : failedFuture(allowance.unknownCode()));
    }
}
