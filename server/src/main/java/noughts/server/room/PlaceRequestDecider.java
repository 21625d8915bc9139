package noughts.server.room;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;
import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.room.state.JoinPolicy;
import noughts.server.room.state.JoinPolicy.PlaceRequest;
import noughts.server.room.state.Player;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.RandomDraws;

/** Gives a player who has lost their key their place back, if the organiser agrees. */
record PlaceRequestDecider(Room room, long now) {
    /** A pupil may be on another laptop every week, so the oldest key makes way. */
    private static final int MOST_KEYS = 16;

    Room ask(Key key, PlayerId id) throws Refusal {
        Player wanted = room.roster().find(id).orElseThrow(() -> BAD_REQUEST.because("player must be in this room"));
        JoinPolicy joinPolicy = room.joinPolicy();
        if (wanted.keys().contains(key)
                || joinPolicy
                        .request(open -> open.key().equals(key) && open.player().equals(id))
                        .isPresent()) {
            return room;
        }

        NOT_ALLOWED.unless(
                !wanted.isBot() && !wanted.isGone(), "only the place of a person who is still here can be asked for");
        NOT_ALLOWED.unless(!joinPolicy.barred().contains(key), "the organiser has removed this player");
        NOT_ALLOWED.unless(room.roster().heldBy(key).map(Player::isGone).orElse(true), "this key has a place already");
        // A table identifies players by key, so a player who has left keeps theirs until the forfeit is recorded.
        NOT_ALLOWED.unless(
                room.roster()
                        .heldBy(key)
                        .filter(left -> room.event().isAtTable(left.id()))
                        .isEmpty(),
                "this key is still at a table");
        return room.with(
                joinPolicy.without(open -> open.key().equals(key)).with(new PlaceRequest(unusedId(), key, id)));
    }

    Room answer(String id, boolean accept) throws Refusal {
        Optional<PlaceRequest> found =
                room.joinPolicy().request(open -> open.id().equals(id));
        Room answered = room.with(room.joinPolicy().without(open -> open.id().equals(id)));
        if (!accept) {
            return answered;
        }
        PlaceRequest request = found.orElseThrow(() -> NOT_ALLOWED.because("this request is no longer open"));
        Player player = room.roster().find(request.player()).orElseThrow();

        Player held = player.withKeys(Stream.concat(player.keys().stream(), Stream.of(request.key()))
                .skip(Math.max(0, player.keys().size() + 1 - MOST_KEYS))
                .toList());
        // The key is taken from any other player, since its owner may have joined as somebody new and left before
        // asking.
        return answered.with(room.roster().withEach(other -> without(request.key(), other)))
                .with(player.availability() == Player.Availability.ABSENT ? held.readyFrom(now) : held);
    }

    Room acceptAll(List<String> ids) throws Refusal {
        Room answered = room;
        for (String id : ids) {
            if (answered.joinPolicy().request(open -> open.id().equals(id)).isPresent()) {
                answered = new PlaceRequestDecider(answered, now).answer(id, true);
            }
        }
        return answered;
    }

    private String unusedId() {
        List<String> used =
                room.joinPolicy().requests().stream().map(PlaceRequest::id).toList();
        return RandomDraws.REQUEST
                .draw(room.seed(), room.version())
                .ints(1000, 10_000)
                .mapToObj(Integer::toString)
                .filter(id -> !used.contains(id))
                .findFirst()
                .orElseThrow();
    }

    private static Player without(Key key, Player player) {
        return player.withKeys(
                player.keys().stream().filter(held -> !held.equals(key)).toList());
    }
}
