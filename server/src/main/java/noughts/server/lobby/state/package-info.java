/** The values that a lobby is made of. */
@NullMarked
package noughts.server.lobby.state;

import org.jspecify.annotations.NullMarked;
