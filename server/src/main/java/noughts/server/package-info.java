/** Options and wiring. */
@NullMarked
package noughts.server;

import org.jspecify.annotations.NullMarked;
