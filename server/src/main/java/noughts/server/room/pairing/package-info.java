/**
 * Decides who plays next. Each of the four room formats implements {@code Schedule}, which is the place to start, and
 * opens its tables through a {@code TableAllocator}.
 */
@NullMarked
package noughts.server.room.pairing;

import org.jspecify.annotations.NullMarked;
