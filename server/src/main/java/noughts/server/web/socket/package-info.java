/**
 * The WebSockets of lobbies, rooms and seekers. {@code UpgradeHandler} accepts one, and {@code ClientSocket} passes its
 * messages on to the {@code live} package.
 */
@NullMarked
package noughts.server.web.socket;

import org.jspecify.annotations.NullMarked;
