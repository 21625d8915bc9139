package noughts.server.lobby;

import noughts.engine.Mark;
import noughts.engine.Round;

/** A piece of a lobby's history. Entries are stored beside the lobby, so that history doesn't weigh on a move. */
public sealed interface Entry {
    /** Rises with each of a lobby's entries of one kind. Chat lines and rounds count from 1. */
    long seq();

    record ChatLine(long seq, Mark mark, Remark remark) implements Entry {}

    /**
     * A seat request that the other player turned down.
     *
     * @param seq the version that did so
     */
    record Declined(long seq, Key key, long at) implements Entry {}

    /**
     * A round and its place in the lobby.
     *
     * @param given how many of its moves were set up rather than played
     */
    record Scoresheet(long seq, int match, int number, Round round, int given, int takeBacks) implements Entry {}
}
