/**
 * What clients are shown of a room's results. {@code Standings} ranks the players and gives each key its
 * {@code KeyStatus}, and {@code MatchPage} lists the matches. None of it is stored.
 */
@NullMarked
package noughts.server.room.results;

import org.jspecify.annotations.NullMarked;
