/** Whatever can change a lobby: commands from players, orders from a room, and actions that fall due. */
@NullMarked
package noughts.server.lobby.input;

import org.jspecify.annotations.NullMarked;
