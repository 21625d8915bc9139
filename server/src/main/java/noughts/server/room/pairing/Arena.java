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
 * Pairs players as soon as they are free. Whoever has waited longest goes first, against the player who is nearest in
 * points. An immediate rematch is avoided while another opponent may soon be free. Among equal choices, a player who
 * has opened less often meets one who has opened more often.
 *
 * @param rematchAt when two who have just met stop waiting for anybody else
 */
public record Arena(@Nullable Long rematchAt) implements Schedule {
    private static final long REMATCH_WAIT_MS = 10_000;

    @Override
    public Schedule withResult(FinishedMatch match) {
        return this;
    }

    @Override
    public Schedule withCurrentPlayers(TableAllocator allocator) {
        return this;
    }

    @Override
    public Schedule pair(TableAllocator allocator) {
        boolean botsPlay = allocator.botsMayPlayEachOther();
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

    /** Returns the time at which the first delayed rematch may start, or null if none is delayed. */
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
                if (!allocator.hasNoTables() && allocator.context().now() < allowedAt) {
                    return allowedAt;
                }
                allocator.seat(first, opponent);
            }
        }
        return null;
    }

    /** Whether pairing this player would leave just two waiting, who have just played each other. */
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
