package noughts.server.web.http;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static noughts.server.common.Refusal.Reason.UNAVAILABLE;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import noughts.server.common.Refusal;
import noughts.server.live.async.StepQueue;
import noughts.server.live.async.Time;
import noughts.server.live.async.WorkerPools;
import noughts.server.protocol.AnalysisRequest;
import noughts.server.protocol.ToLobbyClient;
import noughts.server.web.limits.Limits.AddressLimits;

/**
 * Runs the analyses that need a search. An address has only one in the pool at a time, so addresses take turns. Both
 * players and their reviews ask about the same game, so equal requests share a search, and its answer is kept a while.
 */
final class AnalysisQueue {
    private static final int MOST_WAITING = 128;
    private static final int MOST_KEPT = 128;
    private static final long KEPT_MS = TimeUnit.MINUTES.toMillis(5);

    private final WorkerPools workers;
    private final Time time;
    private final Map<AnalysisRequest, CompletableFuture<byte[]>> waiting = new HashMap<>();
    private final Map<AddressLimits, Deque<AnalysisRequest>> waitingByAddress = new HashMap<>();
    /** Oldest first. */
    private final Map<AnalysisRequest, byte[]> kept = new LinkedHashMap<>();

    AnalysisQueue(WorkerPools workers, Time time, MeterRegistry meters) {
        this.workers = workers;
        this.time = time;
        Gauge.builder("noughts.analyses", this::size)
                .description("Analyses of four in a row, running or waiting")
                .register(meters);
    }

    private synchronized int size() {
        return waiting.size();
    }

    /** Only a request that needs a new search counts against its address, or can be refused. */
    synchronized CompletableFuture<byte[]> answer(AnalysisRequest request, AddressLimits address) throws Refusal {
        byte[] known = kept.get(request);
        if (known != null) {
            return completedFuture(known);
        }
        CompletableFuture<byte[]> shared = waiting.get(request);
        // A copy, since a request that ends early cancels what it waits for.
        return (shared != null ? shared : enqueue(request, address)).copy();
    }

    private CompletableFuture<byte[]> enqueue(AnalysisRequest request, AddressLimits address) throws Refusal {
        UNAVAILABLE.unless(waiting.size() < MOST_WAITING, "the coach is too busy; try again shortly");
        Deque<AnalysisRequest> own = waitingByAddress.getOrDefault(address, new ArrayDeque<>());
        address.takeAnalysis(own.size());

        CompletableFuture<byte[]> ahead = waiting.get(own.peekLast());
        CompletableFuture<?> turn = ahead == null ? StepQueue.DONE : ahead.exceptionally(failure -> null);
        CompletableFuture<byte[]> search =
                turn.thenCompose(ready -> workers.analyse(() -> ToLobbyClient.analysis(request)));
        own.add(request);
        waitingByAddress.put(address, own);
        waiting.put(request, search);
        return search.whenComplete((json, failure) -> {
            synchronized (this) {
                waiting.remove(request);
                own.remove(request);
                if (own.isEmpty()) {
                    waitingByAddress.remove(address);
                }
                if (failure == null) {
                    keep(request, json);
                }
            }
        });
    }

    private void keep(AnalysisRequest request, byte[] json) {
        kept.put(request, json);
        if (kept.size() > MOST_KEPT) {
            kept.remove(kept.keySet().iterator().next());
        }
        time.after(KEPT_MS, () -> forget(request));
    }

    private synchronized void forget(AnalysisRequest request) {
        kept.remove(request);
    }
}
