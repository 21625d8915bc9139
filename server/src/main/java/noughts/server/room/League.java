package noughts.server.room;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import noughts.engine.Mark;
import org.jspecify.annotations.Nullable;

/**
 * Every pair plays once, as soon as both are free.
 *
 * @param fixtures the matches that have no result yet
 * @param entered the number of the last player who has been given fixtures
 * @param walkoversAt when only resting players hold it up, the time at which it stops waiting for them
 */
public record League(
        List<Fixture> fixtures, int entered, @Nullable Long walkoversAt) implements Schedule {
    static final League EMPTY = new League(List.of(), 0, null);

    /** A time that has always passed: the wait is over, and nothing more is due. */
    private static final long WAITED = 0;

    public record Fixture(PlayerId x, PlayerId o) {}

    @Override
    public Schedule after(Played match) {
        var played = new Fixture(match.pairing().x(), match.pairing().o());
        return match.verdict().counts()
                ? new League(
                        fixtures.stream()
                                .filter(fixture -> !fixture.equals(played))
                                .toList(),
                        entered,
                        walkoversAt)
                : this;
    }

    /** Sides alternate along the list of players, so that each opens half of their matches, give or take one. */
    @Override
    public Schedule updated(Hall hall) {
        var left = new ArrayList<>(fixtures);
        left.removeIf(fixture -> hall.isGone(fixture.x()) || hall.isGone(fixture.o()));
        List<PlayerId> members = hall.players().stream()
                .filter(player -> !player.isGone())
                .map(Player::id)
                .toList();
        int last = entered;
        for (int late = 0; late < members.size(); late++) {
            PlayerId newcomer = members.get(late);
            if (newcomer.number() > entered) {
                for (int early = 0; early < late; early++) {
                    PlayerId member = members.get(early);
                    left.add((early + late) % 2 == 1 ? new Fixture(member, newcomer) : new Fixture(newcomer, member));
                }
                last = newcomer.number();
            }
        }
        return new League(List.copyOf(left), last, walkoversAt);
    }

    @Override
    public Schedule pair(Hall hall) {
        fixtures.stream()
                .sorted(Comparator.comparingLong(fixture -> waitingSince(fixture, hall)))
                .filter(fixture -> absent(fixture, hall).isEmpty())
                .toList()
                .forEach(fixture -> open(fixture, hall));
        if (!hall.tables().stream().allMatch(Pairing::isWalkover)) {
            return new League(fixtures, entered, null);
        }
        RoomMoment moment = hall.moment();
        long giveUpAt = walkoversAt != null ? walkoversAt : moment.now() + moment.waitMs();
        if (moment.now() < giveUpAt) {
            return new League(fixtures, entered, giveUpAt);
        }
        fixtures.forEach(fixture -> open(fixture, hall));
        return new League(fixtures, entered, WAITED);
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
        return walkoversAt == null ? this : new League(fixtures, entered, moment.now() + moment.waitMs());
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

    private static Set<Mark> absent(Fixture fixture, Hall hall) {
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
