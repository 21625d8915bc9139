/**
 * Runs the entities (lobbies and rooms) that this node has in memory, without knowing their rules. An entity is live
 * while it has a session, which is a socket that has said hello, or a subscription, which holds it without a socket.
 * All work on it runs as steps of its queue, one at a time.
 *
 * <p>Start at {@code LiveEntity}. A command goes from {@code ClientSession} through {@code CommandProcessor} to
 * {@code Replica}. Each kind of entity supplies an {@code EntityKind} and an {@code EntityHandler}.
 */
@NullMarked
package noughts.server.live;

import org.jspecify.annotations.NullMarked;
