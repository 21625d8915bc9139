/** What is particular to a live lobby: presence, clocks, chat, seat requests and bots. */
@NullMarked
package noughts.server.live.lobby;

import org.jspecify.annotations.NullMarked;
