/** How each kind of durable thing is written in its rows. */
@NullMarked
package noughts.server.store.format;

import org.jspecify.annotations.NullMarked;
