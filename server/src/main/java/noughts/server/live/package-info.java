/** The runtime for whatever has sockets on this node: its queue, replica, timer and fan-out. It knows no kind. */
@NullMarked
package noughts.server.live;

import org.jspecify.annotations.NullMarked;
