/**
 * The three things that can change a lobby: a player's {@code Command}, a room's {@code TableOrder}, and a
 * {@code DueAction} such as a timeout. They are only data, and the deciders in {@code lobby} apply them.
 */
@NullMarked
package noughts.server.lobby.input;

import org.jspecify.annotations.NullMarked;
