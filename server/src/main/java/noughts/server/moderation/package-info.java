/**
 * The {@code show} and {@code delete} commands. They work directly on the database, whether or not a server is running.
 * Start at {@code Moderator}.
 */
@NullMarked
package noughts.server.moderation;

import org.jspecify.annotations.NullMarked;
