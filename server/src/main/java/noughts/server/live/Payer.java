package noughts.server.live;

import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.concurrent.CompletableFuture;
import noughts.server.common.Refusal;
import noughts.server.store.Maker;
import org.jspecify.annotations.Nullable;

/**
 * One address's allowance of work on this node. Whatever it causes is charged in bytes. The further it gets ahead of the
 * steady rate, the more has to wait: first what no player asked for, then its messages, and at last they are refused.
 */
public final class Payer {
    private static final int BYTES_A_SECOND = 1_000_000;
    private static final int BACKGROUND_WAITS_AT = 6_000_000;
    private static final int FRAMES_WAIT_AT = 12_000_000;
    private static final int REFUSED_AT = 16_000_000;
    private static final int TABLES_A_SECOND = 25;
    private static final int TABLES_AT_ONCE = 400;

    // Prices, roughly by the processor time that each takes beside writing a byte of a row.
    private static final int FRAME = 256;
    private static final int SMALLEST_WRITE = 1000;
    private static final int REQUEST = 2000;
    private static final int HISTORY_ITEM = 200;
    private static final int COMPUTATION = 20_000;
    private static final int BYTES_LOADED_FOR_ONE = 2;
    private static final int BYTES_SENT_FOR_ONE = 8;

    private final @Nullable Maker maker;
    private final Time time;
    private final Budget bytes;
    private final Budget newTables;
    private final Throttle background;
    private final Throttle frames;
    private final Throttle tables;

    public Payer(Maker maker, Time time) {
        this(maker, new Budget(BYTES_A_SECOND), new Budget(TABLES_A_SECOND), time);
    }

    private Payer(@Nullable Maker maker, Budget bytes, Budget newTables, Time time) {
        this.maker = maker;
        this.bytes = bytes;
        this.newTables = newTables;
        this.time = time;
        background = new Throttle(bytes, BACKGROUND_WAITS_AT, FRAME, time);
        frames = new Throttle(bytes, FRAMES_WAIT_AT, FRAME, time);
        tables = new Throttle(newTables, TABLES_AT_ONCE - 1, 1, time);
    }

    /** For work that counts against no address. */
    public static Payer unlimited(Time time) {
        return new Payer(null, new Budget(Double.POSITIVE_INFINITY), new Budget(Double.POSITIVE_INFINITY), time);
    }

    /** What the rows that it makes are marked with. */
    public @Nullable Maker maker() {
        return maker;
    }

    /** For bots' moves and a room's own steps. */
    public Throttle background() {
        return background;
    }

    /** For reading a socket's next frame. */
    public Throttle frames() {
        return frames;
    }

    /** For making a room's next table. */
    public Throttle tables() {
        return tables;
    }

    /** How long it would have to cause nothing to have its whole allowance again. */
    public long debtMs() {
        long now = time.now();
        return Math.max(bytes.waitMs(0, now), newTables.waitMs(0, now));
    }

    /** How many of its steps, frames and tables wait for its allowance. */
    public int waiting() {
        return background.waiting() + frames.waiting() + tables.waiting();
    }

    /** Refuses with {@code rate_limited} if it has used up its allowance. */
    public void requireAllowance() throws Refusal {
        Refusal.Reason.RATE_LIMITED.unless(
                bytes.waitMs(REFUSED_AT, time.now()) == 0, "too much work from this address; slow down");
    }

    /** The same as a future. */
    public CompletableFuture<Void> checkAllowance() {
        try {
            requireAllowance();
            return StepQueue.DONE;
        } catch (Refusal refusal) {
            return failedFuture(refusal);
        }
    }

    public void chargeWrite(int rowBytes) {
        charge(Math.max(SMALLEST_WRITE, rowBytes));
    }

    public void chargeLoad(int rowBytes) {
        charge(Math.max(SMALLEST_WRITE, rowBytes) / BYTES_LOADED_FOR_ONE);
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

    /** For a bot's search or a QR code. */
    public void chargeComputation() {
        charge(COMPUTATION);
    }

    private void charge(long price) {
        bytes.spend(price, time.now());
    }
}
