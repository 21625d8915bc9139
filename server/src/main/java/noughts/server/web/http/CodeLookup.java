package noughts.server.web.http;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import io.javalin.http.Context;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.live.allowance.Allowance;
import noughts.server.store.Repository;
import noughts.server.store.rows.Row.Snapshot;
import noughts.server.web.limits.Limits;

/** Loads the lobby or room whose code is in a request's path, within the address's rate limits. */
record CodeLookup<S>(Repository<S> repository, Limits limits) {
    CompletableFuture<Snapshot<S>> find(Context request) {
        Limits.AddressLimits addressLimits = limits.of(request);
        if (!addressLimits.mayLookUp()) {
            return failedFuture(Refusal.tooManyUnknownCodes());
        }
        Optional<Code> code = Code.parse(request.pathParam("code"));
        if (code.isEmpty()) {
            return failedFuture(addressLimits.unknownCode());
        }
        Allowance allowance = addressLimits.allowance();
        return allowance
                .awaitRead()
                .thenCompose(turn -> allowance.load(repository, code.get()))
                .thenCompose(found ->
                        found.isPresent() ? completedFuture(found.get()) : failedFuture(addressLimits.unknownCode()));
    }
}
