/**
 * What clients are shown of a room's results. {@code Standings} ranks the players and gives each key its
 * {@code KeyStatus}, and {@code MatchPage} lists the matches. {@code EventSummary} is what is kept of an event, and
 * {@code ClassReport} what its organiser learns from it.
 */
@NullMarked
package noughts.server.room.results;

import org.jspecify.annotations.NullMarked;
