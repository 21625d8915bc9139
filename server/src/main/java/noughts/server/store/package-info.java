/** Rows in and out, whatever they hold and whichever database has them. */
@NullMarked
package noughts.server.store;

import org.jspecify.annotations.NullMarked;
