/** The lobby as an immutable value, with its commands, refusals and deadlines. No I/O and no clock. */
@NullMarked
package noughts.server.lobby;

import org.jspecify.annotations.NullMarked;
