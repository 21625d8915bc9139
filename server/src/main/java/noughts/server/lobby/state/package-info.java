/**
 * The immutable parts of a lobby. {@code Seats} says who plays, {@code Rules} what they have agreed on, and
 * {@code Series} holds the current match. {@code LobbyEntry} is the history that is stored beside them.
 */
@NullMarked
package noughts.server.lobby.state;

import org.jspecify.annotations.NullMarked;
