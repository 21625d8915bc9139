package noughts.server.room.pairing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiPredicate;
import noughts.server.room.state.FinishedMatch;
import noughts.server.room.state.Player;
import org.jspecify.annotations.Nullable;

/**
 * Whoever is free plays: the longest wait first, against the nearest in points, and not the last opponent if another
 * may soon come free. Among equals, someone who is due to open meets someone who is not.
 *
 * @param rematchAt when two who have just met stop waiting for anybody else
 */
public record Arena(@Nullable Long rematchAt) implements Schedule {
    private static final long REMATCH_WAIT_MS = 10_000;

    @Override
    public Schedule after(FinishedMatch match) {
        return this;
    }

    @Override
    public Schedule updated(TableAllocator allocator) {
        return this;
    }

    @Override
    public Schedule pair(TableAllocator allocator) {
        boolean botsPlay = allocator.botsHaveCompany();
        BiPredicate<Player, Player> canPlay =
                (one, other) -> allocator.canSeat(one, other) && (botsPlay || !one.isBot() || !other.isBot());
        seatNewOpponents(allocator, canPlay);
        return new Arena(seatRematches(allocator, canPlay));
    }

    @Override
    public OptionalLong due() {
        return rematchAt == null ? OptionalLong.empty() : OptionalLong.of(rematchAt);
    }

    private static void seatNewOpponents(TableAllocator allocator, BiPredicate<Player, Player> canPlay) {
        var waiting = new ArrayList<>(allocator.free());
        while (!waiting.isEmpty()) {
            Player first = waiting.remove(0);
            waiting.stream()
                    .filter(other -> canPlay.test(first, other) && !justMet(first, other))
                    .min(Comparator.<Player, Boolean>comparing(other -> leavesRematch(other, waiting))
                            .thenComparingInt(other -> Math.abs(
                                    other.card().points() - first.card().points()))
                            .thenComparingInt(other -> Math.abs(
                                    other.card().openings() + first.card().openings())))
                    .ifPresent(opponent -> {
                        waiting.remove(opponent);
                        allocator.seat(first, opponent);
                    });
        }
    }

    /** Gives the time at which the first of those who are held back may play. */
    private static @Nullable Long seatRematches(TableAllocator allocator, BiPredicate<Player, Player> canPlay) {
        List<Player> waiting = allocator.free();
        for (int index = 0; index < waiting.size(); index++) {
            Player first = waiting.get(index);
            Player opponent = waiting.stream()
                    .skip(index + 1L)
                    .filter(other -> canPlay.test(first, other))
                    .findFirst()
                    .orElse(null);
            if (opponent != null) {
                long allowedAt = first.card().waitingSince() + REMATCH_WAIT_MS;
                if (!allocator.isEmpty() && allocator.moment().now() < allowedAt) {
                    return allowedAt;
                }
                allocator.seat(first, opponent);
            }
        }
        return null;
    }

    /** Whether taking this one from the last three would leave two who have only each other. */
    private static boolean leavesRematch(Player taken, List<Player> waiting) {
        if (waiting.size() != 3) {
            return false;
        }
        List<Player> others =
                waiting.stream().filter(player -> !player.equals(taken)).toList();
        return justMet(others.get(0), others.get(1));
    }

    private static boolean justMet(Player one, Player other) {
        return one.card().lastMet(other.id()) || other.card().lastMet(one.id());
    }
}
