/** The values that every kind of durable thing shares. No I/O and no clock. */
@NullMarked
package noughts.server.common;

import org.jspecify.annotations.NullMarked;
