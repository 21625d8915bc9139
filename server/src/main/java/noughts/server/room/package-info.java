/** The room as an immutable value: its people, its four formats and its standings. No I/O and no clock. */
@NullMarked
package noughts.server.room;

import org.jspecify.annotations.NullMarked;
