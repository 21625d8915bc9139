/** What goes into and comes out of the database, before a codec gives it meaning. */
@NullMarked
package noughts.server.store.rows;

import org.jspecify.annotations.NullMarked;
