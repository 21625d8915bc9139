/** The PostgreSQL that several nodes share, and how they keep in step through it. */
@NullMarked
package noughts.server.store.postgres;

import org.jspecify.annotations.NullMarked;
