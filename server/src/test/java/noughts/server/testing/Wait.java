package noughts.server.testing;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;

/** Waits with the one deadline and polling interval that all tests share. */
public final class Wait {
    public static final long SECONDS = 20;

    private Wait() {}

    /** Repeats the assertions until they hold. */
    public static void eventually(ThrowingRunnable assertions) {
        Awaitility.await()
                .atMost(Duration.ofSeconds(SECONDS))
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .ignoreExceptions()
                .dontCatchUncaughtExceptions()
                .untilAsserted(assertions);
    }

    public static <T> T await(CompletableFuture<T> result) {
        return result.orTimeout(SECONDS, TimeUnit.SECONDS).join();
    }
}
