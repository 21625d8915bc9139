package noughts.server.room.results;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import noughts.engine.TacticCounts;
import noughts.engine.Variant;
import noughts.server.room.state.PlayerId;

/**
 * How each player of an event dealt with wins and threats.
 *
 * @param players in the order of the standings
 * @param earlier their totals in the earlier events of the same game, for those who were in any
 */
public record ClassReport(Map<PlayerId, TacticCounts> players, Map<PlayerId, TacticCounts> earlier) {
    public static ClassReport of(EventSummary event, List<EventSummary> earlierEvents) {
        var players = new LinkedHashMap<PlayerId, TacticCounts>();
        event.places()
                .forEach(
                        place -> players.put(place.player(), place.performance().tactics()));
        Variant variant = event.rules().matchFormat().variant();
        var earlier = new TreeMap<PlayerId, TacticCounts>();
        earlierEvents.stream()
                .filter(past -> past.rules().matchFormat().variant() == variant)
                .flatMap(past -> past.places().stream())
                .filter(place -> players.containsKey(place.player()))
                .forEach(place ->
                        earlier.merge(place.player(), place.performance().tactics(), TacticCounts::plus));
        return new ClassReport(players, earlier);
    }
}
