package noughts.server.web.http;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import noughts.engine.Puzzle;
import noughts.server.common.Refusal;
import noughts.server.live.async.StepQueue;
import noughts.server.live.async.WorkerPools;
import noughts.server.protocol.PuzzleJson;
import noughts.server.web.limits.Limits;
import noughts.server.web.limits.Limits.AddressLimits;

/** Answers with a date's puzzles. They are made on the analyses' threads, so that no bot waits for them. */
final class PuzzleRoute implements Handler {
    private static final LocalDate FIRST_DATE = LocalDate.of(2026, 1, 1);
    private static final String BAD_DATE = "date must be a day from 2026-01-01 to 2099-12-31, written as YYYY-MM-DD";

    private final WorkerPools workers;
    private final Limits limits;
    private final Map<AddressLimits, CompletableFuture<?>> lastByAddress = new ConcurrentHashMap<>();

    PuzzleRoute(WorkerPools workers, Limits limits) {
        this.workers = workers;
        this.limits = limits;
    }

    @Override
    public void handle(Context request) throws Refusal {
        LocalDate date = parse(request.pathParam("date"));
        long day = ChronoUnit.DAYS.between(FIRST_DATE, date);
        BAD_REQUEST.unless(day >= 0 && day < Puzzle.DAYS, BAD_DATE);
        AddressLimits address = limits.of(request);
        address.allowance().chargeComputation();
        AsyncResponse.answer(
                request,
                () -> inTurn(address, () -> PuzzleJson.daily(date, Puzzle.ofDay((int) day))),
                json -> request.contentType("application/json").result(json));
    }

    /** An address has one day in the pool at a time, so asking for a year at once delays nobody else. */
    private CompletableFuture<byte[]> inTurn(AddressLimits address, Supplier<byte[]> work) {
        var done = new CompletableFuture<Void>();
        CompletableFuture<?> ahead = lastByAddress.put(address, done);
        return (ahead == null ? StepQueue.DONE : ahead)
                .thenCompose(ready -> workers.analyse(work))
                .whenComplete((json, failure) -> {
                    lastByAddress.remove(address, done);
                    done.complete(null);
                })
                // A request that ends early cancels what it waits for, which must not skip the step above.
                .copy();
    }

    private static LocalDate parse(String text) throws Refusal {
        try {
            return LocalDate.parse(text);
        } catch (DateTimeParseException e) {
            throw BAD_REQUEST.because(BAD_DATE);
        }
    }
}
