package noughts.server.room.state;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import noughts.server.common.Key;

/**
 * Who may join a room, and the open requests to get a place back.
 *
 * @param locked whether newcomers are turned away
 * @param barred the keys of the most recently removed players
 */
public record JoinPolicy(boolean locked, List<Key> barred, List<PlaceRequest> requests) {
    public static final JoinPolicy OPEN = new JoinPolicy(false, List.of(), List.of());

    private static final int MOST_BARRED = 400;
    /** A whole class may come back on other devices. */
    public static final int MOST_REQUESTS = 200;

    public Optional<PlaceRequest> request(Predicate<PlaceRequest> wanted) {
        return requests.stream().filter(wanted).findAny();
    }

    public JoinPolicy withLock(boolean changed) {
        return new JoinPolicy(changed, barred, requests);
    }

    public JoinPolicy barring(List<Key> keys) {
        return new JoinPolicy(locked, latest(MOST_BARRED, barred, keys), requests);
    }

    public JoinPolicy unbarring(List<Key> keys) {
        return new JoinPolicy(
                locked, barred.stream().filter(key -> !keys.contains(key)).toList(), requests);
    }

    public JoinPolicy with(PlaceRequest request) {
        return new JoinPolicy(locked, barred, latest(MOST_REQUESTS, requests, List.of(request)));
    }

    public JoinPolicy without(Predicate<PlaceRequest> closed) {
        return new JoinPolicy(
                locked, barred, requests.stream().filter(closed.negate()).toList());
    }

    private static <T> List<T> latest(int most, List<T> old, List<T> added) {
        return Stream.concat(old.stream(), added.stream())
                .skip(Math.max(0, old.size() + added.size() - most))
                .toList();
    }

    /**
     * A request to add a new key to a player, from somebody who has lost their old one.
     *
     * @param id short enough to read out to the organiser
     */
    public record PlaceRequest(String id, Key key, PlayerId player) {}
}
