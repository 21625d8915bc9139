/**
 * Pairs people who seek an opponent, on any node. Each seeker has a ticket in the database, which counts while its node
 * keeps renewing a hold on it. Start at {@code Matchmaker}, and then read {@code PairingRun}.
 */
@NullMarked
package noughts.server.live.seek;

import org.jspecify.annotations.NullMarked;
