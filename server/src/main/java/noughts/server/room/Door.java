package noughts.server.room;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import noughts.server.common.Key;

/**
 * Who may come in, and who is asking to.
 *
 * @param locked whether newcomers are turned away
 * @param barred the keys of the players who were last removed
 */
public record Door(boolean locked, List<Key> barred, List<PlaceRequest> requests) {
    static final Door OPEN = new Door(false, List.of(), List.of());

    private static final int MOST_BARRED = 400;
    private static final int MOST_REQUESTS = 16;

    Optional<PlaceRequest> request(Predicate<PlaceRequest> wanted) {
        return requests.stream().filter(wanted).findAny();
    }

    Door withLock(boolean changed) {
        return new Door(changed, barred, requests);
    }

    Door barring(List<Key> keys) {
        return new Door(locked, latest(MOST_BARRED, barred, keys), requests);
    }

    Door unbarring(List<Key> keys) {
        return new Door(
                locked, barred.stream().filter(key -> !keys.contains(key)).toList(), requests);
    }

    Door with(PlaceRequest request) {
        return new Door(locked, barred, latest(MOST_REQUESTS, requests, List.of(request)));
    }

    Door without(Predicate<PlaceRequest> closed) {
        return new Door(
                locked, barred, requests.stream().filter(closed.negate()).toList());
    }

    private static <T> List<T> latest(int most, List<T> old, List<T> added) {
        return Stream.concat(old.stream(), added.stream())
                .skip(Math.max(0, old.size() + added.size() - most))
                .toList();
    }
}
