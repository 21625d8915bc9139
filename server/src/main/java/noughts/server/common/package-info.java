/**
 * The small values that lobbies and rooms share, such as codes, keys and names. A command gives either a {@code Change}
 * or a {@code Refusal}, so start with those. Nothing here does I/O or reads a clock.
 */
@NullMarked
package noughts.server.common;

import org.jspecify.annotations.NullMarked;
