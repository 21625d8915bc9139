/** Deleting rows that are too old, have lost their room, or must make room for new ones. */
@NullMarked
package noughts.server.store.housekeeping;

import org.jspecify.annotations.NullMarked;
