package noughts.engine;

/** What a player gets when both play perfectly, from worst to best. */
public enum Value {
    LOSS,
    DRAW,
    WIN;

    static Value of(int score) {
        return score == 0 ? DRAW : score > 0 ? WIN : LOSS;
    }
}
