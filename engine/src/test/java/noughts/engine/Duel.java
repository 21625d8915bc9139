package noughts.engine;

import java.util.Random;

/** Seeded rounds between two players, who take turns to open. */
final class Duel {
    private Duel() {}

    static Score play(Variant game, Player x, Player o, int rounds, long seed) {
        var random = new Random(seed);
        Score score = Score.ZERO;
        for (int i = 0; i < rounds; i++) {
            Round round = Round.start(game, i % 2 == 0 ? Mark.X : Mark.O);
            while (!round.isOver()) {
                Player mover = round.toMove().orElseThrow() == Mark.X ? x : o;
                round = round.play(mover.pick(round, random));
            }
            score = score.plus(round.result().orElseThrow());
        }
        return score;
    }

    /** X's share of the points, with a draw as half a win. */
    static double share(Score score) {
        return (score.x() + score.draws() / 2.0) / score.rounds();
    }
}
