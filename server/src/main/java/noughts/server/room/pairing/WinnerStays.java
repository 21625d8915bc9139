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
 * One table and a queue. The loser goes to the back, and so does the longer-seated player after a draw or three wins
 * running. Resting players are passed over, and keep their places.
 *
 * @param line everyone, with those at the table first and the longer-seated before the other
 * @param champion who won the last match and stayed on
 * @param streak how many the champion has won running
 */
public record WinnerStays(List<PlayerId> line, @Nullable PlayerId champion, int streak) implements Schedule {
    public static final WinnerStays EMPTY = new WinnerStays(List.of(), null, 0);

    private static final int LONGEST_STREAK = 3;

    @Override
    public Schedule after(FinishedMatch match) {
        MatchResult verdict = match.verdict();

        List<PlayerId> seated = line.stream().filter(match.pairing()::seats).toList();
        PlayerId winner = verdict.winner();
        if (winner == null) {
            return new WinnerStays(toBack(verdict.isDraw() ? seated.subList(0, 1) : seated), null, 0);
        }
        PlayerId loser = seated.get(seated.get(0).equals(winner) ? 1 : 0);
        int wins = winner.equals(champion) ? streak + 1 : 1;
        return wins < LONGEST_STREAK
                ? new WinnerStays(toBack(List.of(loser)), winner, wins)
                : new WinnerStays(toBack(List.of(loser, winner)), null, 0);
    }

    @Override
    public Schedule updated(TableAllocator allocator) {
        var everyone = new LinkedHashSet<>(line);
        allocator.players().forEach(player -> everyone.add(player.id()));
        everyone.removeIf(player -> allocator.isGone(player) && !allocator.isSeated(player));
        return new WinnerStays(List.copyOf(everyone), champion, streak);
    }

    @Override
    public Schedule pair(TableAllocator allocator) {
        List<Player> next = line.stream()
                .map(allocator::player)
                .filter(Player::isReady)
                .limit(2)
                .toList();
        if (!allocator.isEmpty()
                || next.size() < 2
                || !allocator.botsHaveCompany()
                || !allocator.canSeat(next.get(0), next.get(1))) {
            return this;
        }
        // The challenger opens if they have opened as often.
        allocator.seat(next.get(1), next.get(0));
        var reordered = new LinkedHashSet<>(next.stream().map(Player::id).toList());
        reordered.addAll(line);
        return new WinnerStays(List.copyOf(reordered), champion, streak);
    }

    private List<PlayerId> toBack(List<PlayerId> players) {
        var reordered = new ArrayList<>(line);
        reordered.removeAll(players);
        reordered.addAll(players);
        return List.copyOf(reordered);
    }
}
