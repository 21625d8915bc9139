/**
 * The command line, its options, and the wiring of all other packages. {@code Main} reads the command line, and
 * {@code Server} builds a running node from the {@code Options}.
 */
@NullMarked
package noughts.server;

import org.jspecify.annotations.NullMarked;
