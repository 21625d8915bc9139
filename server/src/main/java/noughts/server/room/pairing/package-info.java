/** The four formats, each of which decides who plays next. */
@NullMarked
package noughts.server.room.pairing;

import org.jspecify.annotations.NullMarked;
