/**
 * Deletes rows that have expired, belong to a deleted room, or must make space for new ones. Start at
 * {@code Housekeeping}.
 */
@NullMarked
package noughts.server.store.housekeeping;

import org.jspecify.annotations.NullMarked;
