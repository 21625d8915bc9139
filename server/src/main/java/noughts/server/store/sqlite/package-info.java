/** One node's own SQLite file. */
@NullMarked
package noughts.server.store.sqlite;

import org.jspecify.annotations.NullMarked;
