package noughts.server.web;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import io.javalin.http.Context;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import noughts.server.lobby.Code;
import noughts.server.lobby.Refusal;
import noughts.server.store.Loaded;
import noughts.server.store.Store;

/** Looks up the lobby that a request names, within its address's allowance of unknown codes. */
record Finder(Store store, Limits limits) {
    CompletableFuture<Loaded> find(Context request) {
        Limits.Allowance allowance = limits.of(request);
        if (!allowance.mayLookUp()) {
            return failedFuture(Refusal.tooManyUnknownCodes());
        }
        return Code.parse(request.pathParam("code"))
                .map(store::load)
                .orElse(completedFuture(Optional.empty()))
                .thenCompose(found ->
                        found.isPresent() ? completedFuture(found.get()) : failedFuture(allowance.unknownCode()));
    }
}
