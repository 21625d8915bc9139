package noughts.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import noughts.engine.games.Ultimate;
import noughts.engine.games.UltimateBits;

/** Seeded rounds of Ultimate, played at random. */
public final class RandomRounds {
    private RandomRounds() {}

    /** Every state of so many rounds, from each one's start to its end. Openers alternate. */
    public static List<Round> states(int rounds) {
        var random = new Random(1);
        var states = new ArrayList<Round>();
        for (int i = 0; i < rounds; i++) {
            Round round = Round.start(Variant.ULTIMATE, i % 2 == 0 ? Mark.X : Mark.O);
            states.add(round);
            while (!round.isOver()) {
                round = round.play(Player.RANDOM.pick(round, random));
                states.add(round);
            }
        }
        return states;
    }

    /** The running states that are near enough to their end for {@link PlainUltimate#value()}. */
    public static List<Round> endings(int rounds) {
        return states(rounds).stream()
                .filter(round -> !round.isOver() && plain(round).emptyCellsInPlay() <= 7)
                .toList();
    }

    public static PlainUltimate plain(Round round) {
        return PlainUltimate.after(round.opener(), round.moves());
    }

    public static UltimateBits bits(Round round) {
        return ((Ultimate.Boards) round.runningPosition()).toBits();
    }
}
