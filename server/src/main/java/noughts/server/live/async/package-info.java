/** Queues, timers and thread pools, which let every step run without blocking. */
@NullMarked
package noughts.server.live.async;

import org.jspecify.annotations.NullMarked;
