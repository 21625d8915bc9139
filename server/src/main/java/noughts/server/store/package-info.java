/** Durable lobbies in SQLite or PostgreSQL: load, insert and compare-and-set. */
@NullMarked
package noughts.server.store;

import org.jspecify.annotations.NullMarked;
