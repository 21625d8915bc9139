/**
 * Runs live lobbies: admission, presence, clocks, chat, seat requests and bots. The rules themselves are in
 * {@code noughts.server.lobby}. Start at {@code LobbyHandler}. Routes and sockets use {@code Lobbies}.
 */
@NullMarked
package noughts.server.live.lobby;

import org.jspecify.annotations.NullMarked;
