/**
 * A room as an immutable value, and the logic that changes it. Start at {@code Room}, which passes each command to a
 * decider, and then has {@code EventAdvancer} record results and pair players. Nothing here does I/O or reads a clock.
 */
@NullMarked
package noughts.server.room;

import org.jspecify.annotations.NullMarked;
