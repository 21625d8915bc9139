/** Pairs people who seek an opponent, on any node. It knows lobbies only by their codes. */
@NullMarked
package noughts.server.live.seek;

import org.jspecify.annotations.NullMarked;
