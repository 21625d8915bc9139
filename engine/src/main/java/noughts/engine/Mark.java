package noughts.engine;

/** A player's mark, which is also the name of their seat. */
public enum Mark {
    X,
    O;

    /** The opponent's mark. */
    public Mark other() {
        return this == X ? O : X;
    }

    char letter() {
        return name().charAt(0);
    }
}
