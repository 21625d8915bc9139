/** Queues, timers and thread pools, which let every step run without blocking. Start at {@code StepQueue}. */
@NullMarked
package noughts.server.live.async;

import org.jspecify.annotations.NullMarked;
