/** The lobbies that have sockets on this node: their queues, timers, fan-out and presence. */
@NullMarked
package noughts.server.live;

import org.jspecify.annotations.NullMarked;
