package noughts.server;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Waits with a deadline. */
public final class Wait {
    public static final long SECONDS = 20;

    private Wait() {}

    /** Repeats the assertions until they hold. */
    public static void eventually(ThrowingCallable assertions) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(SECONDS);
        while (true) {
            try {
                assertions.call();
                return;
            } catch (Throwable e) {
                if (System.nanoTime() > deadline) {
                    throw new AssertionError("still not so after " + SECONDS + " s", e);
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
            }
        }
    }

    public static <T> T await(CompletableFuture<T> result) {
        return result.orTimeout(SECONDS, TimeUnit.SECONDS).join();
    }
}
