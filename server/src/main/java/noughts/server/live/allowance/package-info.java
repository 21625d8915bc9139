/**
 * Limits the work that one address can cause, by delaying and at last refusing it, and limits the memory of waiting
 * messages. Start at {@code Allowance}.
 */
@NullMarked
package noughts.server.live.allowance;

import org.jspecify.annotations.NullMarked;
