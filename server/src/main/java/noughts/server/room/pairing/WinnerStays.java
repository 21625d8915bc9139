package noughts.server.room.pairing;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import noughts.server.room.state.FinishedMatch;
import noughts.server.room.state.MatchResult;
import noughts.server.room.state.Player;
import noughts.server.room.state.PlayerId;
import org.jspecify.annotations.Nullable;

/**
 * One table and a queue. The loser goes to the back. So does a player who has won three in a row, and after a draw the
 * player who has been at the table longer. Resting and offline players are skipped, and keep their places.
 *
 * @param queue all players, starting with the two at the table, of whom the one who has been there longer is first
 * @param champion who won the last match and stayed on
 * @param streak how many matches the champion has won in a row
 */
public record WinnerStays(List<PlayerId> queue, @Nullable PlayerId champion, int streak) implements Schedule {
    public static final WinnerStays EMPTY = new WinnerStays(List.of(), null, 0);

    private static final int LONGEST_STREAK = 3;

    @Override
    public Schedule withResult(FinishedMatch match) {
        MatchResult result = match.result();

        List<PlayerId> seated =
                queue.stream().filter(match.pairing()::hasPlayer).toList();
        PlayerId winner = result.winner();
        if (winner == null) {
            return new WinnerStays(toBack(result.isDraw() ? seated.subList(0, 1) : seated), null, 0);
        }
        PlayerId loser = seated.get(seated.get(0).equals(winner) ? 1 : 0);
        int wins = winner.equals(champion) ? streak + 1 : 1;
        return wins < LONGEST_STREAK
                ? new WinnerStays(toBack(List.of(loser)), winner, wins)
                : new WinnerStays(toBack(List.of(loser, winner)), null, 0);
    }

    @Override
    public Schedule withCurrentPlayers(TableAllocator allocator) {
        var everyone = new LinkedHashSet<>(queue);
        allocator.players().forEach(player -> everyone.add(player.id()));
        everyone.removeIf(player -> allocator.isGone(player) && !allocator.isSeated(player));
        return new WinnerStays(List.copyOf(everyone), champion, streak);
    }

    @Override
    public Schedule pair(TableAllocator allocator) {
        List<Player> next = queue.stream()
                .map(allocator::player)
                .filter(allocator.context()::isAvailable)
                .limit(2)
                .toList();
        if (!allocator.hasNoTables()
                || next.size() < 2
                || !allocator.botsMayPlayEachOther()
                || !allocator.canSeat(next.get(0), next.get(1))) {
            return this;
        }
        // The challenger opens if both have opened equally often.
        allocator.seat(next.get(1), next.get(0));
        var reordered = new LinkedHashSet<>(next.stream().map(Player::id).toList());
        reordered.addAll(queue);
        return new WinnerStays(List.copyOf(reordered), champion, streak);
    }

    private List<PlayerId> toBack(List<PlayerId> players) {
        var reordered = new ArrayList<>(queue);
        reordered.removeAll(players);
        reordered.addAll(players);
        return List.copyOf(reordered);
    }
}
