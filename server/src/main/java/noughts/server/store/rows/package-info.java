/**
 * The values that go into and come out of the database. Start at {@code Codec}, which converts between them and an
 * entity.
 */
@NullMarked
package noughts.server.store.rows;

import org.jspecify.annotations.NullMarked;
