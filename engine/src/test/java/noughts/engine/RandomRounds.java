package noughts.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Seeded rounds of Ultimate, played at random. */
final class RandomRounds {
    private RandomRounds() {}

    /** Every state of so many rounds, from each one's start to its end. Openers alternate. */
    static List<UltimateRound> states(int rounds) {
        var random = new Random(1);
        var states = new ArrayList<UltimateRound>();
        for (int i = 0; i < rounds; i++) {
            UltimateRound round = UltimateRound.start(i % 2 == 0 ? Mark.X : Mark.O);
            states.add(round);
            while (!round.isOver()) {
                round = round.play(Player.RANDOM.pick(round, random));
                states.add(round);
            }
        }
        return states;
    }

    /** The running states that are near enough to their end for {@link PlainUltimate#value()}. */
    static List<UltimateRound> endings(int rounds) {
        return states(rounds).stream()
                .filter(round -> !round.isOver() && plain(round).emptyCellsInPlay() <= 7)
                .toList();
    }

    static PlainUltimate plain(UltimateRound round) {
        return PlainUltimate.after(round.opener(), round.moves());
    }
}
