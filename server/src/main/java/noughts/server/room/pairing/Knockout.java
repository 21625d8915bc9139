package noughts.server.room.pairing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import noughts.server.room.state.FinishedMatch;
import noughts.server.room.state.MatchResult;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.Player;
import noughts.server.room.state.PlayerId;
import org.jspecify.annotations.Nullable;

/**
 * A bracket, in which each tie is played as soon as both of its players are known.
 *
 * @param rounds first to last; the winners of ties 2n and 2n + 1 meet in tie n of the next
 * @param stillIn those who have neither lost nor gone
 */
public record Knockout(List<List<BracketTie>> rounds, Set<PlayerId> stillIn) implements Schedule {
    /** Draws two or more players at random. The byes are spread out, so that the halves are as even as they can be. */
    public static Knockout draw(List<PlayerId> players, RandomGenerator random) {
        int ties = Integer.highestOneBit(players.size() - 1);
        int byes = 2 * ties - players.size();
        var undrawn = new ArrayList<>(players);
        var first = new ArrayList<BracketTie>();
        for (int tie = 0; tie < ties; tie++) {
            boolean bye = (tie + 1) * byes / ties > tie * byes / ties;
            PlayerId drawn = undrawn.remove(random.nextInt(undrawn.size()));
            first.add(new BracketTie(drawn, bye ? null : undrawn.remove(random.nextInt(undrawn.size())), null));
        }
        var rounds = new ArrayList<>(List.of(List.copyOf(first)));
        for (int size = ties / 2; size > 0; size /= 2) {
            rounds.add(Stream.generate(() -> BracketTie.UNDRAWN).limit(size).toList());
        }
        return new Knockout(List.copyOf(rounds), Set.copyOf(players));
    }

    @Override
    public Schedule withResult(FinishedMatch match) {
        Pairing pairing = match.pairing();
        MatchResult result = match.result();
        var remaining = new HashSet<>(stillIn);
        remaining.removeIf(player -> result.counts() && pairing.hasPlayer(player) && !player.equals(result.winner()));
        List<List<BracketTie>> decided = rounds.stream()
                .map(round -> round.stream()
                        .map(tie -> tie.has(pairing.x()) && tie.has(pairing.o()) ? tie.with(result) : tie)
                        .toList())
                .toList();
        return new Knockout(decided, Set.copyOf(remaining));
    }

    /**
     * Moves winners to their next ties, and gives a bye to anyone without an opponent. A player who has gone stays in
     * until their open table has a result.
     */
    @Override
    public Schedule withCurrentPlayers(TableAllocator allocator) {
        var remaining = new HashSet<>(stillIn);
        remaining.removeIf(player -> !isOver() && allocator.isGone(player) && !allocator.isSeated(player));
        var filled = new ArrayList<List<BracketTie>>();
        filled.add(rounds.get(0).stream().map(tie -> withAnyBye(tie, remaining)).toList());
        for (List<BracketTie> round : rounds.subList(1, rounds.size())) {
            List<BracketTie> below = filled.get(filled.size() - 1);
            var ties = new ArrayList<BracketTie>();
            for (BracketTie tie : round) {
                BracketTie upper = below.get(2 * ties.size());
                BracketTie lower = below.get(2 * ties.size() + 1);
                var known = new BracketTie(upper.winner(), lower.winner(), tie.result());
                ties.add(upper.isDecided() && lower.isDecided() ? withAnyBye(known, remaining) : known);
            }
            filled.add(List.copyOf(ties));
        }
        return new Knockout(List.copyOf(filled), Set.copyOf(remaining));
    }

    @Override
    public Schedule pair(TableAllocator allocator) {
        for (List<BracketTie> round : rounds) {
            for (BracketTie tie : round) {
                if (!tie.isDecided() && tie.first() != null && tie.second() != null) {
                    Player first = allocator.player(tie.first());
                    Player second = allocator.player(tie.second());
                    if (allocator.canSeat(first, second)) {
                        allocator.seat(first, second);
                    }
                }
            }
        }
        return this;
    }

    @Override
    public boolean isOver() {
        return rounds.get(rounds.size() - 1).get(0).isDecided();
    }

    /**
     * The round that each player in the bracket reached, from 1. Those who are still in all get one more than the last
     * round.
     */
    public Map<PlayerId, Integer> roundsReached() {
        var reached = new HashMap<PlayerId, Integer>();
        for (int round = 0; round < rounds.size(); round++) {
            for (BracketTie tie : rounds.get(round)) {
                for (PlayerId player : players(tie)) {
                    reached.put(player, stillIn.contains(player) ? rounds.size() + 1 : round + 1);
                }
            }
        }
        return reached;
    }

    private static BracketTie withAnyBye(BracketTie tie, Set<PlayerId> stillIn) {
        if (tie.isDecided()) {
            return tie;
        }
        List<PlayerId> here = players(tie).stream().filter(stillIn::contains).toList();
        return here.size() == 2
                ? tie
                : tie.with(new MatchResult(here.isEmpty() ? null : here.get(0), MatchResult.Reason.BYE));
    }

    private static List<PlayerId> players(BracketTie tie) {
        return Stream.of(tie.first(), tie.second()).filter(Objects::nonNull).toList();
    }

    /**
     * One meeting of two players in a knockout's bracket. A player is null until the earlier tie is decided, and stays null
     * if that tie had no winner.
     */
    public record BracketTie(
            @Nullable PlayerId first,
            @Nullable PlayerId second,
            @Nullable MatchResult result) {
        static final BracketTie UNDRAWN = new BracketTie(null, null, null);

        boolean isDecided() {
            return result != null && result.counts();
        }

        boolean has(PlayerId player) {
            return player.equals(first) || player.equals(second);
        }

        @Nullable
        PlayerId winner() {
            return result == null ? null : result.winner();
        }

        BracketTie with(MatchResult decided) {
            return new BracketTie(first, second, decided);
        }
    }
}
