/**
 * Web Push. A commit leaves a notice in a seat's subscriptions, and {@link noughts.server.live.push.PushSender} takes
 * it from there, so that no step waits for the network.
 */
@NullMarked
package noughts.server.live.push;

import org.jspecify.annotations.NullMarked;
