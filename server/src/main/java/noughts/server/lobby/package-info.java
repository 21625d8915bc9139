/**
 * A lobby as an immutable value, and the logic that changes it. Start at {@code Lobby}, which passes each command to a
 * decider. {@code LobbySetup} and {@code ArrangedSetup} create lobbies. Nothing here does I/O or reads a clock, and
 * TeaVM also compiles it for the browser.
 */
@NullMarked
package noughts.server.lobby;

import org.jspecify.annotations.NullMarked;
