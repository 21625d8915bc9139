package noughts.server.store.database;

/** A machine's two clocks, each in milliseconds since 1970. */
public interface Clocks {
    /** For deadlines and waits. It runs evenly, whatever is done to the wall clock. */
    long now();

    /** For dates that outlive the process. It leaps when somebody sets it. */
    long wallClock();
}
