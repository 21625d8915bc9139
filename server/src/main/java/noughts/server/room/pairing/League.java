package noughts.server.room.pairing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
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
 * @param walkoversAt if only resting or offline players' matches remain, the time at which they lose those by walkover
 */
public record League(List<Fixture> fixtures, @Nullable Long walkoversAt) implements Schedule {
    public static final League EMPTY = new League(List.of(), null);

    /** A value of {@code walkoversAt} that is always in the past, and for which nothing is due. */
    private static final long WAIT_IS_OVER = 0;

    public record Fixture(PlayerId x, PlayerId o) {}

    @Override
    public Schedule withResult(FinishedMatch match) {
        var played = new Fixture(match.pairing().x(), match.pairing().o());
        return new League(
                fixtures.stream().filter(fixture -> !fixture.equals(played)).toList(), walkoversAt);
    }

    /**
     * Adds the fixtures of new players, and drops those that are no longer needed. Sides alternate along the list of
     * players, so that each opens half of their matches, give or take one.
     */
    @Override
    public Schedule withCurrentPlayers(TableAllocator allocator) {
        var listed = new HashSet<PlayerId>();
        fixtures.forEach(fixture -> listed.addAll(List.of(fixture.x(), fixture.o())));
        // Somebody from an earlier event gets no fixtures until they come.
        Predicate<Player> hasCome = player -> listed.contains(player.id())
                || player.isOnline(allocator.context().presence());
        List<PlayerId> members = allocator.players().stream()
                .filter(player -> allocator.hasHadMatch(player.id()) || (!player.isGone() && hasCome.test(player)))
                .map(Player::id)
                .toList();
        var remaining = new ArrayList<>(fixtures);
        Set<PlayerId> isMember = Set.copyOf(members);
        remaining.removeIf(fixture -> !isMember.contains(fixture.x()) || !isMember.contains(fixture.o()));
        var newcomers = new HashSet<>(members);
        newcomers.removeIf(allocator::hasHadMatch);
        remaining.forEach(fixture -> newcomers.removeAll(List.of(fixture.x(), fixture.o())));
        for (int late = 0; late < members.size() && !newcomers.isEmpty(); late++) {
            for (int early = 0; early < late; early++) {
                PlayerId first = members.get(early);
                PlayerId second = members.get(late);
                if (newcomers.contains(first) || newcomers.contains(second)) {
                    remaining.add((early + late) % 2 == 1 ? new Fixture(first, second) : new Fixture(second, first));
                }
            }
        }
        remaining.removeIf(fixture -> allocator.isGone(fixture.x()) && allocator.isGone(fixture.o()));
        return new League(List.copyOf(remaining), walkoversAt);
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
        // These wait until no match is in play, so that somebody who was removed by mistake can be restored and still
        // play.
        giveLeaversWalkovers(allocator);
        if (allocator.isEverybodyOffline() || fixtures.stream().allMatch(fixture -> hasLeaver(fixture, allocator))) {
            return new League(fixtures, null);
        }
        RoomContext context = allocator.context();
        long giveUpAt = walkoversAt != null ? walkoversAt : context.now() + context.waitMs();
        if (context.now() < giveUpAt) {
            return new League(fixtures, giveUpAt);
        }
        fixtures.forEach(fixture -> open(fixture, allocator));
        return new League(fixtures, WAIT_IS_OVER);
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
        return walkoversAt == null || walkoversAt == WAIT_IS_OVER ? OptionalLong.empty() : OptionalLong.of(walkoversAt);
    }

    /** Starts the wait for resting players again, since they couldn't come back while the room was unavailable. */
    public League resumed(RoomContext context) {
        return walkoversAt == null ? this : new League(fixtures, context.now() + context.waitMs());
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
        if (!allocator.context().isAvailable(allocator.player(fixture.x()))) {
            absent.add(Mark.X);
        }
        if (!allocator.context().isAvailable(allocator.player(fixture.o()))) {
            absent.add(Mark.O);
        }
        return Set.copyOf(absent);
    }
}
