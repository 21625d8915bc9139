package noughts.server.room.pairing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import noughts.engine.Mark;
import noughts.server.room.state.FinishedMatch;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.Player;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.RoomContext;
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
    public static final League EMPTY = new League(List.of(), null);

    /** A time that has always passed: the wait is over, and nothing more is due. */
    private static final long WAITED = 0;

    public record Fixture(PlayerId x, PlayerId o) {}

    @Override
    public Schedule after(FinishedMatch match) {
        var played = new Fixture(match.pairing().x(), match.pairing().o());
        return new League(
                fixtures.stream().filter(fixture -> !fixture.equals(played)).toList(), walkoversAt);
    }

    /** Sides alternate along the list of players, so that each opens half of their matches, give or take one. */
    @Override
    public Schedule updated(TableAllocator allocator) {
        List<PlayerId> members = allocator.players().stream()
                .filter(player -> !player.isGone() || allocator.hasHadMatch(player.id()))
                .map(Player::id)
                .toList();
        var left = new ArrayList<>(fixtures);
        Set<PlayerId> isMember = Set.copyOf(members);
        left.removeIf(fixture -> !isMember.contains(fixture.x()) || !isMember.contains(fixture.o()));
        var newcomers = new HashSet<>(members);
        newcomers.removeIf(allocator::hasHadMatch);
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
        left.removeIf(fixture -> allocator.isGone(fixture.x()) && allocator.isGone(fixture.o()));
        return new League(List.copyOf(left), walkoversAt);
    }

    @Override
    public Schedule pair(TableAllocator allocator) {
        fixtures.stream()
                .sorted(Comparator.comparingLong(fixture -> waitingSince(fixture, allocator)))
                .filter(fixture -> absent(fixture, allocator).isEmpty())
                .toList()
                .forEach(fixture -> open(fixture, allocator));
        if (!allocator.tables().stream().allMatch(Pairing::isWalkover)) {
            return new League(fixtures, null);
        }
        // Only now, so that somebody who was removed by mistake can be restored with their matches still to play.
        giveLeaversWalkovers(allocator);
        if (fixtures.stream().allMatch(fixture -> hasLeaver(fixture, allocator))) {
            return new League(fixtures, null);
        }
        RoomContext moment = allocator.moment();
        long giveUpAt = walkoversAt != null ? walkoversAt : moment.now() + moment.waitMs();
        if (moment.now() < giveUpAt) {
            return new League(fixtures, giveUpAt);
        }
        fixtures.forEach(fixture -> open(fixture, allocator));
        return new League(fixtures, WAITED);
    }

    @Override
    public void giveLeaversWalkovers(TableAllocator allocator) {
        fixtures.stream().filter(fixture -> hasLeaver(fixture, allocator)).forEach(fixture -> open(fixture, allocator));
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
    public League resumed(RoomContext moment) {
        return walkoversAt == null ? this : new League(fixtures, moment.now() + moment.waitMs());
    }

    private static void open(Fixture fixture, TableAllocator allocator) {
        Player x = allocator.player(fixture.x());
        Player o = allocator.player(fixture.o());
        if (allocator.canSeat(x, o)) {
            allocator.open(x, o, absent(fixture, allocator));
        }
    }

    private static long waitingSince(Fixture fixture, TableAllocator allocator) {
        return Math.min(
                allocator.player(fixture.x()).card().waitingSince(),
                allocator.player(fixture.o()).card().waitingSince());
    }

    private static boolean hasLeaver(Fixture fixture, TableAllocator allocator) {
        return allocator.isGone(fixture.x()) || allocator.isGone(fixture.o());
    }

    private static Set<Mark> absent(Fixture fixture, TableAllocator allocator) {
        if (hasLeaver(fixture, allocator)) {
            return Set.of(allocator.isGone(fixture.x()) ? Mark.X : Mark.O);
        }
        var absent = EnumSet.noneOf(Mark.class);
        if (!allocator.player(fixture.x()).isReady()) {
            absent.add(Mark.X);
        }
        if (!allocator.player(fixture.o()).isReady()) {
            absent.add(Mark.O);
        }
        return Set.copyOf(absent);
    }
}
