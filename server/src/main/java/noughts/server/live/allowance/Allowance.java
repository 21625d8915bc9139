package noughts.server.live.allowance;

import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.live.async.StepQueue;
import noughts.server.live.async.Time;
import noughts.server.store.Repository;
import noughts.server.store.rows.Row.Snapshot;
import noughts.server.store.rows.Write.MakerId;
import org.jspecify.annotations.Nullable;

/**
 * One address's budget of work on this node, counted in bytes. As the address gets further ahead of the steady rate,
 * first its background work waits, then its messages wait, and at last they are refused.
 */
public final class Allowance {
    private static final int BYTES_A_SECOND = 1_000_000;
    private static final int BACKGROUND_WAITS_AT = 6_000_000;
    private static final int FRAMES_WAIT_AT = 12_000_000;
    private static final int REFUSED_AT = 16_000_000;
    /** A second limit, on bursts: spending the whole allowance at once would stall everybody else. */
    private static final int PEAK_BYTES_A_SECOND = 3_000_000;

    private static final int BYTES_AT_ONCE = 2_000_000;
    private static final int TABLES_A_SECOND = 25;
    private static final int TABLES_AT_ONCE = 400;

    // Prices, roughly in proportion to processor time. Writing one byte of a row costs 1.
    private static final int THROTTLE_PASS = 256;
    private static final int SMALLEST_ROW = 1000;
    private static final int REQUEST = 2000;
    private static final int HISTORY_ITEM = 200;
    private static final int COMPUTATION = 20_000;
    private static final int BYTES_SENT_FOR_ONE = 8;

    private final @Nullable MakerId maker;
    private final Time time;
    private final TokenBucket steady = new TokenBucket(BYTES_A_SECOND);
    private final TokenBucket peak = new TokenBucket(PEAK_BYTES_A_SECOND);
    private final TokenBucket newTables = new TokenBucket(TABLES_A_SECOND);
    private final Throttle background;
    private final Throttle frames;
    private final Throttle requests;
    private final Throttle tables;

    /** With no maker it stands for no address, and is never charged. */
    public Allowance(@Nullable MakerId maker, Time time) {
        this.maker = maker;
        this.time = time;

        background = new Throttle(() -> waitMs(BACKGROUND_WAITS_AT), () -> charge(THROTTLE_PASS), time);
        frames = new Throttle(() -> waitMs(FRAMES_WAIT_AT), () -> charge(THROTTLE_PASS), time);
        requests = new Throttle(this::peakWaitMs, () -> charge(THROTTLE_PASS), time);
        tables = new Throttle(() -> newTables.waitMs(TABLES_AT_ONCE - 1, time.now()), () -> spend(newTables, 1), time);
    }

    /** For work that counts against no address. */
    public static Allowance unlimited(Time time) {
        return new Allowance(null, time);
    }

    /** The id that is stored with the rows that this address makes. */
    public @Nullable MakerId maker() {
        return maker;
    }

    /** For bots' moves and a room's own steps. */
    public Throttle background() {
        return background;
    }

    /** For taking a socket's next frame. */
    public Throttle frames() {
        return frames;
    }

    /** For making a room's next table. */
    public Throttle tables() {
        return tables;
    }

    /** Waits briefly until an HTTP request may read from the store, or fails with {@code rate_limited}. */
    public CompletableFuture<Void> awaitRead() {
        return requests.acquire().thenCompose(turn -> checkAllowance());
    }

    /** Refuses with {@code rate_limited} if it has used up its allowance. */
    public void requireAllowance() throws Refusal {
        Refusal.Reason.RATE_LIMITED.unless(
                steady.waitMs(REFUSED_AT, time.now()) == 0, "too much work from this address; slow down");
    }

    /** {@link #requireAllowance} as a future. */
    public CompletableFuture<Void> checkAllowance() {
        try {
            requireAllowance();
            return StepQueue.DONE;
        } catch (Refusal refusal) {
            return failedFuture(refusal);
        }
    }

    /** How long the address would have to be idle to have its whole allowance again. */
    public long debtMs() {
        long now = time.now();
        return Math.max(steady.waitMs(0, now), newTables.waitMs(0, now));
    }

    /** How many of its steps, frames, requests and tables wait for its allowance. */
    public int waiting() {
        return background.waiting() + frames.waiting() + requests.waiting() + tables.waiting();
    }

    /** Loads a row, charged as a large one until its size is known, so that a burst of loads reaches the limit. */
    public <S> CompletableFuture<Optional<Snapshot<S>>> load(Repository<S> repository, Code code) {
        int deposit = repository.largeRowBytes();
        charge(deposit);
        return repository.load(code).whenComplete((found, failure) -> {
            int size = failure == null ? found.map(Snapshot::size).orElse(0) : 0;
            charge(Math.max(SMALLEST_ROW, size) - deposit);
        });
    }

    public void chargeWrite(int rowBytes) {
        charge(Math.max(SMALLEST_ROW, rowBytes));
    }

    public void chargeSend(int messageBytes) {
        charge(messageBytes / BYTES_SENT_FOR_ONE);
    }

    public void chargeRequest() {
        charge(REQUEST);
    }

    /** For reading finished matches or rounds. */
    public void chargeHistory(int items) {
        charge((long) HISTORY_ITEM * items);
    }

    /** For a bot's search, a QR code, a push subscription, a day's puzzles or an analysis of five in a row. */
    public void chargeComputation() {
        charge(COMPUTATION);
    }

    private long waitMs(int mostAhead) {
        return Math.max(steady.waitMs(mostAhead, time.now()), peakWaitMs());
    }

    private long peakWaitMs() {
        return peak.waitMs(BYTES_AT_ONCE, time.now());
    }

    private void charge(long price) {
        spend(steady, price);
        spend(peak, price);
    }

    private void spend(TokenBucket bucket, long units) {
        if (maker != null) {
            bucket.spend(units, time.now());
        }
    }
}
