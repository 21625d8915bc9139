/**
 * Loads and stores entities, whatever their kind and whichever database has them. Start at {@code Repository}, which
 * stores one kind. {@code Store} batches the reads and writes of all repositories, and {@code Tickets} is the queue of
 * people who seek an opponent.
 */
@NullMarked
package noughts.server.store;

import org.jspecify.annotations.NullMarked;
