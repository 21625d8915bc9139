package noughts.server.room.state;

import noughts.engine.Round;

/**
 * A position that the organiser has put on the big screen.
 *
 * @param round up to and including the move that is to be talked over
 * @param revealed whether the answer is shown
 */
public record Moment(Round round, boolean revealed) {}
