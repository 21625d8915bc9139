package noughts.server.room;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import noughts.engine.Mark;
import org.jspecify.annotations.Nullable;

/**
 * Every pair plays once, as soon as both are free. Somebody who goes after their first match has begun loses the rest
 * by walkover, so that no opponent gains by having been the one who was playing them.
 *
 * @param fixtures the matches that have no result yet
 *
 * @param walkoversAt when only resting players hold it up, the time at which it stops waiting for them
 */
public record League(List<Fixture> fixtures, @Nullable Long walkoversAt) implements Schedule {
    static final League EMPTY = new League(List.of(), null);

    /** A time that has always passed: the wait is over, and nothing more is due. */
    private static final long WAITED = 0;

    public record Fixture(PlayerId x, PlayerId o) {}

    @Override
    public Schedule after(Played match) {
        var played = new Fixture(match.pairing().x(), match.pairing().o());
        return new League(
                fixtures.stream().filter(fixture -> !fixture.equals(played)).toList(), walkoversAt);
    }

    /** Sides alternate along the list of players, so that each opens half of their matches, give or take one. */
    @Override
    public Schedule updated(Hall hall) {
        List<PlayerId> members = hall.players().stream()
                .filter(player -> !player.isGone() || hall.hasHadMatch(player.id()))
                .map(Player::id)
                .toList();
        var left = new ArrayList<>(fixtures);
        Set<PlayerId> isMember = Set.copyOf(members);
        left.removeIf(fixture -> !isMember.contains(fixture.x()) || !isMember.contains(fixture.o()));
        var newcomers = new HashSet<>(members);
        newcomers.removeIf(hall::hasHadMatch);
        left.forEach(fixture -> newcomers.removeAll(List.of(fixture.x(), fixture.o())));
        for (int late = 0; late < members.size() && !newcomers.isEmpty(); late++) {
            for (int early = 0; early < late; early++) {
                PlayerId first = members.get(early);
                PlayerId second = members.get(late);
                if (newcomers.contains(first) || newcomers.contains(second)) {
                    left.add((early + late) % 2 == 1 ? new Fixture(first, second) : new Fixture(second, first));
                }
            }
        }
        left.removeIf(fixture -> hall.isGone(fixture.x()) && hall.isGone(fixture.o()));
        return new League(List.copyOf(left), walkoversAt);
    }

    @Override
    public Schedule pair(Hall hall) {
        fixtures.stream()
                .sorted(Comparator.comparingLong(fixture -> waitingSince(fixture, hall)))
                .filter(fixture -> absent(fixture, hall).isEmpty())
                .toList()
                .forEach(fixture -> open(fixture, hall));
        if (!hall.tables().stream().allMatch(Pairing::isWalkover)) {
            return new League(fixtures, null);
        }
        // Only now, so that somebody who was removed by mistake can be restored with their matches still to play.
        giveLeaversWalkovers(hall);
        if (fixtures.stream().allMatch(fixture -> hasLeaver(fixture, hall))) {
            return new League(fixtures, null);
        }
        RoomMoment moment = hall.moment();
        long giveUpAt = walkoversAt != null ? walkoversAt : moment.now() + moment.waitMs();
        if (moment.now() < giveUpAt) {
            return new League(fixtures, giveUpAt);
        }
        fixtures.forEach(fixture -> open(fixture, hall));
        return new League(fixtures, WAITED);
    }

    @Override
    public void giveLeaversWalkovers(Hall hall) {
        fixtures.stream().filter(fixture -> hasLeaver(fixture, hall)).forEach(fixture -> open(fixture, hall));
    }

    @Override
    public boolean isOver() {
        return fixtures.isEmpty();
    }

    @Override
    public OptionalLong due() {
        return walkoversAt == null || walkoversAt == WAITED ? OptionalLong.empty() : OptionalLong.of(walkoversAt);
    }

    /** Those who were waited for may have been unable to come. */
    League resumed(RoomMoment moment) {
        return walkoversAt == null ? this : new League(fixtures, moment.now() + moment.waitMs());
    }

    private static void open(Fixture fixture, Hall hall) {
        Player x = hall.player(fixture.x());
        Player o = hall.player(fixture.o());
        if (hall.canSeat(x, o)) {
            hall.open(x, o, absent(fixture, hall));
        }
    }

    private static long waitingSince(Fixture fixture, Hall hall) {
        return Math.min(
                hall.player(fixture.x()).card().waitingSince(),
                hall.player(fixture.o()).card().waitingSince());
    }

    private static boolean hasLeaver(Fixture fixture, Hall hall) {
        return hall.isGone(fixture.x()) || hall.isGone(fixture.o());
    }

    private static Set<Mark> absent(Fixture fixture, Hall hall) {
        if (hasLeaver(fixture, hall)) {
            return Set.of(hall.isGone(fixture.x()) ? Mark.X : Mark.O);
        }
        var absent = EnumSet.noneOf(Mark.class);
        if (!hall.player(fixture.x()).isReady()) {
            absent.add(Mark.X);
        }
        if (!hall.player(fixture.o()).isReady()) {
            absent.add(Mark.O);
        }
        return Set.copyOf(absent);
    }
}
