package noughts.server.web;

import io.javalin.http.Context;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import noughts.server.live.Failures;
import noughts.server.lobby.Code;
import noughts.server.lobby.Refusal;
import noughts.server.store.Loaded;
import noughts.server.store.Store;

/** Looks up the lobby that a request names, within its address's allowance of unknown codes. */
record Finder(Store store, Limits limits) {
    Loaded find(Context request, String typedCode) throws Refusal {
        Limits.Allowance allowance = limits.of(request);
        if (!allowance.mayLookUp()) {
            throw Refusal.tooManyUnknownCodes();
        }
        Code code = Code.parse(typedCode).orElseThrow(allowance::unknownCode);
        return await(store.load(code)).orElseThrow(allowance::unknownCode);
    }

    /** For HTTP handlers, which may block. The store answers or fails within seconds. */
    static <T> T await(CompletableFuture<T> result) throws Refusal {
        try {
            return result.join();
        } catch (CompletionException e) {
            throw Failures.refusal(e);
        }
    }
}
