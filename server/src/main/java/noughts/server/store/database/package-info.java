/**
 * The interfaces that SQLite and PostgreSQL both implement, and the threads and failure handling around them. Start at
 * {@code Database} and {@code Cluster}.
 */
@NullMarked
package noughts.server.store.database;

import org.jspecify.annotations.NullMarked;
